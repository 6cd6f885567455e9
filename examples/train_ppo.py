"""Trains a convolutional policy with MaskablePPO, and then plays it through `simulate`.

    pip install 'bloodberets[rl]' sb3-contrib
    python examples/train_ppo.py

Three Berets must get through a door and kill an officer in six turns, which `random` seldom does.
It takes a few minutes on a CPU.
"""

import time

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

import bloodberets as bb
from bloodberets import rl

MISSION = "drill_raid"
RULES = rl.curriculum()
ROUNDS = 6
STEPS_A_ROUND = 20_480
TEST_GAMES = 1000
TEST_SEED = 1_000_000


class Shaped(gymnasium.Wrapper):
    """Adds to each reward what the step has gained by the counters."""

    def reset(self, **arguments):
        seen, info = self.env.reset(**arguments)
        self.worth = worth(info["counters"])
        return seen, info

    def step(self, action):
        seen, reward, terminated, truncated, info = self.env.step(action)
        before, self.worth = self.worth, worth(info["counters"])
        return seen, reward + self.worth - before, terminated, truncated, info


def worth(counters):
    return 0.2 * counters["wounds"] - 0.1 * counters["losses"] + counters["progress"]


class Convolutions(BaseFeaturesExtractor):
    """Mixes the planes cell by cell, and then looks at each cell's neighbours."""

    def __init__(self, space):
        super().__init__(space, features_dim=128)
        planes, height, width = space.shape
        self.layers = nn.Sequential(
            nn.Conv2d(planes, 16, 1),
            nn.ReLU(),
            nn.Conv2d(16, 16, 3, padding=1),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(16 * height * width, self.features_dim),
            nn.ReLU(),
        )

    def forward(self, planes):
        return self.layers(planes)


def environment():
    return Shaped(
        rl.gym_env(MISSION, "berets", "random", rules=RULES, observation="planes", actions="moves")
    )


def report(name, model, opponent, games, *, deterministic=True):
    def trained(seen, mask):
        return model.predict(seen, action_masks=mask, deterministic=deterministic)[0]

    agents = {"berets": rl.Policy(trained, like=environment()), "legion": opponent}
    games = bb.simulate(MISSION, games, rules=RULES, agents=agents, seed=TEST_SEED, progress=False)
    low, high = games.interval("berets")
    rate = games.win_rate("berets")
    print(f"{name}, against {opponent}: wins {rate:.1%} (95%: {low:.1%} to {high:.1%})")


def main():
    # The masks are sound, and checking a distribution over thousands of ids is slow.
    torch.distributions.Distribution.set_default_validate_args(False)
    model = MaskablePPO(
        "CnnPolicy",
        make_vec_env(environment, n_envs=16, seed=0),
        n_steps=128,
        batch_size=256,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.98,
        policy_kwargs={"features_extractor_class": Convolutions, "net_arch": []},
        seed=0,
        device="cpu",
    )
    report("untrained", model, "random", 200, deterministic=False)
    began = time.monotonic()
    for _ in range(ROUNDS):
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        returns = [episode["r"] for episode in model.ep_info_buffer]
        spent = time.monotonic() - began
        mean = sum(returns) / len(returns)
        print(f"{model.num_timesteps:,} steps in {spent:.0f} s: mean return {mean:+.2f}")
    report("trained", model, "random", TEST_GAMES)
    report("trained", model, "scripted", TEST_GAMES)


if __name__ == "__main__":
    main()

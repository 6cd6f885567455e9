# Sourced by the other scripts, from the root. It makes .venv, and installs the package there with
# all of its extras and dependency groups.

[[ -x .venv/bin/pip ]] || "${PYTHON:-python3}" -m venv .venv
export VIRTUAL_ENV=$PWD/.venv PATH=$PWD/.venv/bin:$PATH

# Older versions of pip cannot read dependency groups themselves.
python - > .venv/requirements.txt <<'PYTHON'
import tomllib

with open("pyproject.toml", "rb") as file:
    toml = tomllib.load(file)
for group in [*toml["project"]["optional-dependencies"].values(), *toml["dependency-groups"].values()]:
    print(*(r for r in group if isinstance(r, str) and not r.startswith("bloodberets")), sep="\n")
PYTHON
pip install --quiet --disable-pip-version-check --no-compile -r .venv/requirements.txt

# The settings and the features of the Rust tests, so that the core is compiled once for both. Their
# profile cannot be named here: to `cargo rustc`, which maturin runs, it means a test harness.
CARGO_PROFILE_DEV_OPT_LEVEL=1 CARGO_PROFILE_DEV_LTO=off \
  maturin develop --locked --profile "${PROFILE:-dev}" --features like-tests

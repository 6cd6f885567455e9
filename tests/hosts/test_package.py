import sys

from hosts import PLAY, play_in_python, run


def test_the_wheel_plays_in_a_new_environment_with_no_other_package(tmp_path):
    # As scripts/test has already compiled it.
    build = "build --locked --profile dev --features like-tests --compatibility linux"
    settings = {"CARGO_PROFILE_DEV_OPT_LEVEL": 1, "CARGO_PROFILE_DEV_LTO": "off"}
    run(sys.executable, "-m", "maturin", *build.split(), "--out", tmp_path, env=settings)
    (wheel,) = tmp_path.glob("*-abi3-*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel)

    place, checksum = run(python, "-I", "-c", PLAY, cwd=tmp_path).stdout.split()
    assert place.startswith(str(tmp_path))
    assert checksum == play_in_python("descent", 7).checksum

import os
from importlib import metadata

import pytest

from rokoko.words import catalogue
from tests.cli.conftest import all_commands


def test_the_version_is_the_packages(run):
    assert run("--version").stdout == f"rokoko {metadata.version('rokoko')}\n"


@pytest.mark.parametrize(
    "words", ["--lang es replay x", "replay --lang=ES x", "replay x --lang es"]
)
def test_the_language_may_be_named_anywhere(run, words):
    assert run(*words.split()).stderr == "rokoko: x: no existe ese archivo\n"
    assert run("replay", "x").stderr == "rokoko: x: there is no such file\n"


def test_the_language_is_the_locales_unless_named(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_AR.UTF-8")
    assert "no existe" in run("replay", "x").stderr
    assert "no such" in run("replay", "x", "--lang", "en").stderr


@pytest.mark.parametrize(
    ("words", "english", "spanish"),
    [
        ("--lang fr play", "takes en or es", "admite es o en"),
        ("play human", "2 to 5 seats, not 1", "de 2 a 5 asientos, no 1"),
        ("play" + " random" * 6, "not 6", "no 6"),
        ("play human wizard", "“wizard” is not a seat", "«wizard» no es un asiento"),
        ("play random human:" + "x" * 41, "40 characters", "40 caracteres"),
        ("play --warehouse burn", "refresh or keep", "refresh o keep"),
        ("play --components nothing", "no such file", "no existe"),
        ("play --resume nothing", "no such file", "no existe"),
        ("play --resume nothing --seed 0", "--seed is for a new game", "--seed es para"),
        ("play --save .", "is not a file", "no es un archivo"),
        ("play --save nowhere/game.json", "cannot save", "no se puede guardar"),
    ],
)
def test_bad_input_exits_2_with_one_message(
    run, monkeypatch, games_folder, words, english, spanish
):
    for locale, cause in (("en_GB", english), ("es_ES", spanish)):
        monkeypatch.setenv("LC_ALL", locale)
        result = run(*words.split())
        assert (result.exit_code, result.stdout) == (2, "")
        assert result.stderr.startswith("rokoko: ")
        assert cause in result.stderr.splitlines()[0]
    assert not games_folder.exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "No such command"),
        ("play --sed 3", "No such option"),
        ("play --seed x", "valid integer"),
        ("play --seed", "requires an argument"),
        ("replay", "Missing argument"),
    ],
)
def test_a_line_that_cannot_be_parsed_exits_2_and_points_to_the_help(run, words, cause):
    result = run("--lang", "es", *words.split())
    first, second = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in first
    assert second.startswith("Prueba con: ")


def test_the_help_lists_each_command_and_a_misspelt_one_gets_a_suggestion(run):
    assert "Juega una partida" in run("--help", "--lang", "es").stdout
    assert "Did you mean 'arena'?" in run("arenna").stderr


def test_help_speaks_spanish(run):
    text = run("play", "--help", "--lang", "es").stdout
    assert "Continúa una partida guardada." in text


def test_the_catalogue_has_all_the_help_and_agrees_with_the_commands_own():
    def texts(command, key):
        yield f"{key}.about", command.help
        yield from ((f"{key}.{parameter.name}", parameter.help) for parameter in command.params)
        for name, subcommand in getattr(command, "commands", {}).items():
            yield from texts(subcommand, f"{key}.{name}")

    english = {key: text for key, text in catalogue("en").items() if key.startswith("help.")}
    own = dict(texts(all_commands(), "help"))
    assert english == {key: text or english[key] for key, text in own.items()}


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_an_old_console_gets_the_nearest_letters(start, encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    process = start("play", "human:Łucja", "random", "--lang", "es", env=environment)
    output, errors = process.communicate(b"\xff\xfe\n1 2 3\n1\n2 1\n", timeout=60)
    assert (process.returncode, errors) == (0, b"")
    assert "(-2 libras)" in " ".join(output.decode(encoding).split())
    assert "Lucja" in output.decode(encoding)


@pytest.mark.parametrize("words", ["components export", "play random random", "play"])
def test_a_closed_pipe_is_no_error(start, words):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*words.split(), stdout=writing)
    os.close(writing)
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 0
    assert b"play --resume" in errors if words == "play" else errors == b""


def test_output_that_cannot_be_written_gets_a_message_and_no_traceback(start):
    with open(os.devnull) as read_only:  # noqa: PTH123
        process = start("components", "export", stdout=read_only)
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 1
    assert errors.startswith(b"rokoko: the system refused to go on")
    assert errors.count(b"\n") == 1


def test_advice_names_the_program_as_it_was_started(run, monkeypatch):
    monkeypatch.setenv("ROKOKO_COMMAND", "python3 run.py")
    assert "python3 run.py play --resume" in run("play").output
    assert "python3 run.py play human apprentice" in run("play", "human").output

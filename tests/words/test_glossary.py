"""The Spanish glossary: one word for each thing, and none of the slips of a translation."""

import re
from pathlib import Path

import pytest

from rokoko.words import catalogue, rules

# The English word, our Spanish one, and the rivals that must not stand for it.
GLOSSARY = [
    ("bonus", "bonificación", r"bonos?|bonus"),
    ("space", "casilla", r"(?<!lleva un )espacios?"),
    ("coach|hint", "tutor", r"entrenador(es)?|coach|instructor"),
    (r"sets?\b", "componentes", r"juegos? de componentes|tus? juegos?|conjuntos?|sets?"),
    ("tile", "loseta", r"fichas?|baldosas?|teselas?"),
    ("silk", "tela", r"sedas?"),
    ("bale", "rollo", r"fardos?|balas?"),
    ("staff", "plantilla", r"(el|del|tu|su) personal"),
    ("journeym", "sastre", r"oficial(es)?|jornaleros?"),
    ("supply", "reserva", r"suministros?"),
    ("hall", "salón", r"salas?"),
    ("segment", "sección", r"segmentos?|cajón|cajones"),
    ("window", "ventana", r"escaparates?"),
    ("dress", "vestido", r"prendas?|trajes?"),
    ("fountain", "fuente alta o baja", r"fuentes? (superior|inferior)"),
    ("fund", "financiar", r"decorar"),
    ("deput", "asignar", r"deleg\w+|diput\w+"),
    ("favour", "pedir u obtener el favor", r"tom\w+ el favor"),
    ("rating", "Elo", r"puntuaci(ón|ones)|rating"),
    (r"\bstudy", "estudio (an «análisis» is a review)", r"análisis|analiz\w+"),
    ("takeback", "retirar una jugada", r"vueltas? atrás|rectific\w+"),
]
CALQUES = r"""no se llega al|la menor tela|en oferta|dejarlo ir|tomar? (esta|la) mano|sirve la mesa
|remover|accesar|aplicar para|hacer sentido|hace sentido|en orden a|soporta\w*|eventualmente"""

# A verb whose object is an employee takes «a». «Jugar» cannot, so cards are played and people used.
_VERB = r"(elig|eleg|contrat|despid|desped|asign|us|jueg|jug|enví|envi|reserv|añad|sum|incorpor)"
_WHO = r"(el|los|tus?|un|este|ese|dos|tres|\{n\}) (empleados?|maestros?|sastres?|aprendi(z|ces))"
NO_PERSONAL_A = rf"{_VERB}(a|e|as|es|ar|ir) ({_WHO}|\{{card\}}(?=\W|$))"


def forms(message):
    return [message] if isinstance(message, str) else list(message.values())


def texts():
    """Where each Spanish text is, its English, and itself."""
    english = catalogue("en")
    for key, message in catalogue("es").items():
        for text in forms(message):
            yield key, " ".join(forms(english[key])), text
    lines = zip(rules("en").splitlines(), rules("es").splitlines(), strict=True)
    for number, pair in enumerate(lines, 1):
        yield f"es.md:{number}", *pair
    root = Path(__file__).parents[2]
    readme = (root / "README.es.md").read_text("utf-8")
    yield "README.es.md", "bonus coach silk tile", re.sub(r"`.*?`|\]\(.*?\)", "", readme)


def slips(pattern, among=None, english=""):
    return [
        f"{place}: {found[0]}"
        for place, source, text in among or texts()
        if re.search(english, source, re.I)
        and (found := re.search(rf"(?<![\w{{-])({pattern})(?![\w}}])", text, re.I))
    ]


@pytest.mark.parametrize(("english", "ours", "rivals"), GLOSSARY)
def test_each_thing_has_one_word(english, ours, rivals):
    assert slips(rivals, english=english) == [], f"say «{ours}»"


def test_no_known_calque_comes_back():
    assert slips(CALQUES.replace("\n", "")) == []


def test_people_take_the_personal_a():
    assert slips(NO_PERSONAL_A) == []
    wrong = ["Elige {n} empleados", "*Juega tu sastre.*", "juega {card}", "reserva un maestro"]
    assert len(slips(NO_PERSONAL_A, [("", "", text) for text in wrong])) == len(wrong)


def test_the_coach_is_never_called_by_a_rank():
    told = [it for it in texts() if it[0].startswith(("coach.hint.", "coach.review."))]
    assert told
    assert slips("(el|del|al) maestro", told) == []


def test_a_hints_reasons_speak_of_the_turn_and_not_to_the_player():
    """A review gives the same reasons for another player's turns."""
    reasons = [it for it in texts() if it[0].startswith("coach.now.")]
    assert reasons
    assert slips(r"te|tus?|tienes|puedes|\w+(rás|[aei]rías)", reasons) == []


def test_the_player_is_tu_and_questions_open_with_their_mark():
    assert slips(r"usted(es)?|vosotros|os|\w+(áis|éis)") == []
    for place, _, text in texts():
        assert len(re.findall(r"[\w»}\"]\?", text)) == text.count("¿"), place

"""A small course for testing cells, and the same course after its author has reworked it."""

STANDALONE = '# %% tags=["standalone"]\n'
TITLE = "md:# Essai"

COLOURS = '''import numpy as np
from math import log, pi as demi_tour


def cote(p, *, base=None):
    """La cote, ou son logarithme."""
    if not 0 < p < 1 and base is None:  # hors du domaine
        raise ValueError("p\\n")
    return log(p / (1 - p)) if base else p / (1 - p)


for i in range(2):
    print(f"cote : {cote(0.25):.2f}", np.abs(-i), True, [x**2 for x in (1, 2)], {"a": demi_tour > 3})'''

EXERCISE = """# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui donne la cote.
#
# ??? success "Solution"
#     On divise.

# %% tags=["hide-code"]
from logitlab import exercises

def cote(p):
    return p / (1 - p)

def inverse(p):
    return (1 - p) / p

exercises.code(
    "cote", cote, inputs=[(0.2,), (0.75,)], wrong={inverse: "Divisez `p` par $1 - p$."}
)"""


LAB = (
    TITLE,
    "notes = [8, 12, 16]",
    "md:Calculez `moyenne`.",
    '# %% tags=["answer"]\n# Créez moyenne.\n'
    'total = sum(notes)\nmoyenne = total / 3\nprint("CORRIGE", moyenne)',
    '# %% [markdown] tags=["answer"]\n# CORRIGE : elle vaut {{ moyenne }}.',
    '# %% tags=["hide-code"]\nfrom logitlab.exercises import task, variable\n'
    'somme = [(total, "Divisez par $n$.")]\n'
    'task("moyenne", variable("moyenne", moyenne, wrong=somme), words="Est-ce bien ?")',
    "md:Calculez `ecarts`.",
    '# %% tags=["answer"]\necarts = [note - moyenne for note in notes]',
    '# %% tags=["hide-code"]\ntask("ecarts", variable("ecarts", ecarts))',
)
STATEMENT = (
    '# %% [markdown] tags=["exercise"]\n# Alors ?\n#\n# ??? success "Solution"\n#     Ainsi.'
)
QUESTIONS = (
    TITLE,
    "print('un')",
    "print('deux')",
    STATEMENT,
    '# %% tags=["hide-code"]\nfrom logitlab.exercises import choice, numeric, step\n'
    "numeric('nombre', step('Somme', 2 + 2), step('Produit', 2 * 3))",
    STATEMENT,
    '# %% tags=["hide-code"]\n'
    "choice('choix', right=[('Le bon', 'Oui.')], wrong=[('Le mauvais', 'Non.')], sort=True)",
    EXERCISE,
)


def write_first_edition(scratch):
    scratch.lesson("tp", *LAB)
    scratch.lesson("questions", *QUESTIONS)
    scratch.write("docs/index.md", '# Accueil\n\n<div class="lk-work"></div>\n')
    scratch.lesson("simple", TITLE, "print('bonjour')", "md:[La suite](chaine.md)")
    scratch.lesson("couleurs", TITLE, COLOURS, "x = 1", "md:Entre deux.", "x", EXERCISE, "md:Fin.")
    scratch.lesson("exercice", TITLE, EXERCISE)
    scratch.lesson(
        "chaine",
        TITLE,
        "liste = [1]",
        "liste.append(2)\nliste",
        '# %% tags=["raises"]\n1 / 0',
        STANDALONE + "seul = 10\nprint(seul)",
        "liste.append(seul)\nprint(sum(liste))",
    )
    scratch.lesson(
        "remaniee",
        TITLE,
        "print('stable')",
        "taux = 0.25\nprint('cote', taux / (1 - taux))",
        "print('modèle', 'sans', 'poids')",
        "print('modèle', 'avec', 'poids')",
        "print('double')",
        "print('double')",
        EXERCISE,
    )


def write_second_edition(scratch):
    write_first_edition(scratch)
    (scratch.root / "lessons/questions.py").rename(scratch.root / "lessons/renommee.py")
    scratch.write("src/logitlab/added.py", '"""Gives the course\'s archive another name."""\n')
    scratch.lesson(
        "remaniee",
        TITLE,
        "import math",
        "print('stable')",
        "taux = 0.2\nprint('cote', taux / (1 - taux))",
        "print('modèle', 'avec', 'poids')",
        "print('double', 1)",
        "print('double')",
        EXERCISE.replace("def cote(p):", 'def cote(p):\n    """La cote de p."""'),
    )

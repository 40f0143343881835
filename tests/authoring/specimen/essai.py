# ---
# givens: [0.5]
# ---

# %% [markdown]
# # Un peu de tout
#
# Sur 833 clients, la banque décide au seuil de 0,5.

# %%
import numpy as np

from logitlab import charts, datasets, metrics, models, tables, validation

X, y = datasets.load("default_sample")
p = models.fit(X, y).probability(X)
m = metrics.confusion(y, p)
print(len(y), "clients", validation.subsample(y, 4, seed=0), 0.1 + 0.2)
m

# %% [markdown]
# Le rappel vaut {{ m.recall:.2% }}. C'est beaucoup.

# %% tags=["raises"]
models.fit([[0], [1], [2], [3]], [0, 0, 1, 1])

# %% tags=["raises"]
1 / 0

# %% tags=["hide-code"]
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart

display(charts.histogram(y, p, bins=4))
display(charts.calibration(y, {"Modèle": p, "Carré": p**2}, bins=3))
Chart(
    [
        marks.grid(
            (1, 9), (0, 1), [[0, 1]], shades=[("blue", 0.1), ("orange", 0.1)]
        ),
        marks.band([1, 9], [0, 0.5], [0.5, 1]),
        marks.line([1, 9], [0.25, 0.75], dashed=True),
        marks.points([2, 3], [0.5, 0.5], texts=["ici", "là"]),
        marks.rule(y=0.5, text="Seuil"),
    ],
    Axis("Solde", (1, 10)),
    Axis("Risque", (0, 1), percent=True),
    caption="Toutes les marques",
    alt="Une droite dans une bande.",
)

# %% tags=["hide-code"]
rows = [["Rappel", m.recall], ["Précision", m.precision]]
tables.table(
    ["Mesure", "Valeur"], rows, caption="Mesures", formats=".2f", highlight=0
)

# %% tags=["hide-code"]
from logitlab.explore import choice, explorable, formula, slider

histogramme = charts.histogram(y, p, bins=2)


@explorable(
    seuil=slider("Seuil", 0, 1, step=0.25, value=0.5),
    prix=choice("Prix", [1, 5]),
)
def vue(seuil, prix):
    ici = metrics.confusion(y, p, threshold=seuil)
    return (
        [histogramme.add(charts.cut(seuil, drag="seuil")), ici],
        formula(r"\frac{@}{@}", ici.tp, ici.n),
        f"Coût : **{ici.cost(fn=prix)}** en tout.",
    )


vue

# %% [markdown] tags=["exercise"]
# Que vaut la précision ?
#
# ??? success "Solution"
#     Divisez.

# %% tags=["hide-code"]
from logitlab import exercises

rappel = {m.recall: "C'est le rappel."}
exercises.numeric(
    "nombre", exercises.step("Précision", m.precision, digits=2, wrong=rappel)
)

# %% [markdown] tags=["exercise"]
# Et si le seuil monte ?
#
# ??? success "Solution"
#     Réfléchissez.

# %% tags=["hide-code"]
exercises.choice(
    "choix",
    right={"Le rappel baisse.": "Moins de cas sont signalés."},
    wrong={"Le rappel monte.": "Aucun cas ne s'ajoute."},
)

# %% [markdown] tags=["exercise"]
# Écrivez la cote.
#
# ??? success "Solution"
#     Divisez encore.


# %% tags=["hide-code"]
def cote(p):
    """La cote de p."""
    return p / (1 - p)


def inverse(p):
    return (1 - p) / p


exercises.code(
    "code",
    cote,
    inputs=[(0.2,), (np.array([0.5, 0.75]),)],
    wrong={inverse: "C'est l'inverse."},
)

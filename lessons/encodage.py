# ---
# givens: [95 %, 100 %]
# ---

# %% [markdown]
# # Encoder les variables qualitatives
#
# *Objectif : faire entrer une variable qualitative dans un modèle, et lire ses coefficients.
# Prérequis : les [rapports de cotes](sigmoide.md) et les pipelines de
# [scikit-learn](scikit-learn.md).*
#
# Entre 1970 et 1982, les voitures japonaises consommaient-elles moins que les américaines ? Pour
# poser la question à un modèle, il faut multiplier « Japon » par un coefficient, donc traduire ce mot
# en nombres. Cette traduction s'appelle l'**encodage**. Elle décide de ce que le modèle pourra
# apprendre, et de ce que ses coefficients voudront dire.
#
# ## Trois sortes de variables qualitatives
#
# Les valeurs que peut prendre une variable qualitative sont ses **modalités** (*levels*).
#
# - Une variable **binaire** en a deux : étudiant ou non. Une colonne de 0 et de 1 suffit.
# - Une variable **nominale** a des modalités sans ordre : un pays, une marque, un métier.
# - Une variable **ordinale** a des modalités ordonnées, sans distance connue entre elles : une douleur
#   légère, modérée ou forte.
#
# Le jeu de données Auto MPG décrit des voitures des années 1970 à 1982. La colonne `mpg` donne le nombre
# de miles parcourus avec un gallon d'essence : **plus elle est grande, moins la voiture consomme**. La
# colonne `origin` vaut 1, 2 ou 3. Remplaçons ces numéros par des noms, puis calculons l'effectif et la moyenne
# de chaque groupe.

# %%
import pandas as pd

autos = pd.read_csv("data/auto.csv")
pays = {1: "Amérique", 2: "Europe", 3: "Japon"}
autos["origine"] = autos["origin"].map(pays)

autos.groupby("origine")["mpg"].agg(["size", "mean"]).round(4)

# %% tags=["hide"]
import numpy as np

moyennes = autos.groupby("origine")["mpg"].mean()
amerique, europe, japon = moyennes
assert amerique < europe < japon and europe - amerique > 2 * (japon - europe)
assert (autos["year"].min(), autos["year"].max()) == (70, 82)

# %% [markdown]
# En moyenne, une américaine parcourt {{ amerique:.4f }} miles par gallon, une européenne
# {{ europe:.4f }} et une japonaise {{ japon:.4f }}. Un bon encodage doit permettre au modèle de retrouver
# ces trois nombres. Nous le vérifierons d'abord avec une régression linéaire, dont les coefficients se
# lisent directement.
#
# Le plus tentant est de garder les numéros et d'ajuster une droite. Mais pourquoi l'Europe porterait-elle
# le numéro 2 ? Essayez d'autres numérotations, puis donnez à chaque origine sa propre colonne. Quel codage
# retrouve les trois moyennes ?

# %% tags=["hide-code"]
from frenchtext import number
from logitlab.display.axis import Axis
from logitlab.explore import choice, explorable
from logitlab.figures import encoding

AXE = Axis("Miles par gallon", (0, 37))
ORDRES = {
    "Europe en 2": ("Amérique", "Europe", "Japon"),
    "Japon en 2": ("Amérique", "Japon", "Europe"),
    "Amérique en 2": ("Europe", "Amérique", "Japon"),
    "Une colonne par origine": (),
}


def predictions(ordre):
    if not ordre:
        colonnes = pd.get_dummies(autos["origine"], dtype=float)
        return np.linalg.lstsq(colonnes, autos["mpg"])[0]
    droite = np.polyfit(autos["origine"].map(ordre.index), autos["mpg"], 1)
    return np.polyval(droite, range(3))


@explorable(ordre=choice("Codage", ORDRES))
def vue(ordre):
    noms = list(ordre or moyennes.index)
    etiquettes = [f"{k}. {nom}" for k, nom in enumerate(ordre, 1)] or noms
    predit = predictions(ordre)
    ecart = np.abs(predit - moyennes[noms]).max()
    return (
        encoding.fitted_means(
            moyennes[noms], predit, etiquettes, axis=AXE, joined=bool(ordre)
        ),
        f"Plus grand écart entre une prédiction et sa moyenne : **{number(ecart, '.1f')}** mpg.",
    )


vue

# %% tags=["hide"]
assert np.allclose(predictions(()), moyennes)
assert all(
    np.abs(predictions(ordre) - moyennes[list(ordre)]).max() > 1
    for ordre in ORDRES.values()
    if ordre
)

# %% [markdown]
# Avec des numéros, les trois prédictions sont forcément alignées : celle du groupe numéro 2 tombe à
# mi-chemin des deux autres. Le résultat dépend donc d'un ordre que nous avons inventé. Avec une colonne par origine,
# chaque groupe retrouve sa moyenne.
#
# ## Les indicatrices
#
# L'**indicatrice** (*dummy variable*) d'une modalité vaut 1 pour les lignes qui ont cette modalité, et 0
# pour les autres. Le **codage disjonctif complet** (*one-hot encoding*) en crée une par modalité. C'est ce
# que fait `pd.get_dummies` ; voici une voiture de chaque origine.

# %%
complet = pd.get_dummies(autos["origine"], dtype=int)
complet.drop_duplicates()

# %% tags=["hide"]
assert complet.shape[1] == 3 and (complet.sum(axis=1) == 1).all()
assert list(pd.get_dummies(autos[["origin"]])) == ["origin"]

# %% [markdown]
# Chaque ligne contient un seul 1, si bien que $x_A + x_E + x_J = 1$, en désignant chaque indicatrice par
# son initiale. Cela pose un problème dès que le modèle a une ordonnée à l'origine :
#
# $$z = \beta_0 + \beta_A x_A + \beta_E x_E + \beta_J x_J.$$
#
# Ajoutez 10 à $\beta_0$, et retirez 10 à chacun des trois autres coefficients. Comme une seule indicatrice vaut 1,
# chaque score gagne 10 et perd 10 : il ne change pas. Une infinité
# de coefficients donnent les mêmes prédictions, et les données ne peuvent pas les départager. On dit que
# les colonnes sont **colinéaires**.
#
# Le remède est de retirer une indicatrice. Sa modalité devient la **référence**, celle des lignes où toutes
# les autres valent 0. Ce **codage par rapport à une référence** (*dummy coding*) représente $N$ modalités
# par $N - 1$ colonnes, sans rien perdre.

# %%
from sklearn.linear_model import LinearRegression

X = pd.get_dummies(autos["origine"], drop_first=True, dtype=int)
lineaire = LinearRegression().fit(X, autos["mpg"])

print(f"Ordonnée à l'origine : {lineaire.intercept_:.4f}")
for nom, coefficient in zip(X.columns, lineaire.coef_, strict=True):
    print(f"{nom} : {coefficient:+.4f}")

# %% tags=["hide"]
assert np.isclose(lineaire.intercept_, amerique)
assert np.allclose(lineaire.coef_, [europe - amerique, japon - amerique])

# %% [markdown]
# Le modèle prédit $\beta_0$ pour une américaine, $\beta_0 + \beta_E$ pour une européenne et
# $\beta_0 + \beta_J$ pour une japonaise. Avec trois paramètres, il peut régler séparément ces trois
# prédictions. Or, dans un groupe, la valeur qui minimise la somme des carrés des erreurs est la moyenne. Ainsi $\beta_0$ est la moyenne de la référence, et
# **chaque coefficient est une différence de moyennes** :
#
# $$\begin{aligned}
# \beta_E &= {{ europe:.2f }} - {{ amerique:.2f }} = {{ europe - amerique:.2f }} \\
# \beta_J &= {{ japon:.2f }} - {{ amerique:.2f }} = {{ japon - amerique:.2f }}
# \end{aligned}$$
#
# `drop_first=True` a retiré la première modalité dans l'ordre alphabétique. Choisissez-en une autre : les
# coefficients changent, mais les prédictions restent les mêmes.


# %% tags=["hide-code"]
@explorable(reference=choice("Référence", list(moyennes.index)))
def ecarts(reference):
    noms = list(moyennes.index)
    return (
        encoding.gaps_to_reference(
            moyennes, noms, noms.index(reference), axis=AXE
        ),
        f"Ordonnée à l'origine : **{number(moyennes[reference], '.2f')}**. Coefficients : "
        + " et ".join(
            f"{nom} **{number(moyenne - moyennes[reference], '+.2f')}**"
            for nom, moyenne in moyennes.drop(reference).items()
        )
        + ".",
    )


ecarts

# %% [markdown] tags=["exercise"]
# Un tableau contient deux colonnes de texte : la région (13 modalités) et le type de contrat
# (4 modalités). Combien de colonnes `pd.get_dummies(tableau)` renvoie-t-il, sans autre option ? Et combien
# faut-il en garder dans un modèle sans pénalité qui a une ordonnée à l'origine ?
#
# ??? tip "Indice"
#     Les indicatrices de la région ont pour somme 1. Et celles du contrat ?
#
# ??? success "Solution"
#     Sans option, pandas crée une colonne par modalité : $13 + 4 = {{ 13 + 4 }}$. Chacune des deux
#     variables a besoin de sa propre référence : il faut en garder $12 + 3 = {{ 12 + 3 }}$.

# %% tags=["hide-code"]
from logitlab import exercises

tableau = pd.DataFrame(
    [(f"r{r}", f"c{c}") for r in range(13) for c in range(4)]
)
toutes = pd.get_dummies(tableau).shape[1]
gardees = pd.get_dummies(tableau, drop_first=True).shape[1]
exercises.numeric(
    "compter-les-colonnes",
    exercises.step(
        "Colonnes renvoyées",
        toutes,
        wrong=[
            (
                gardees,
                "`get_dummies` ne retire aucune colonne si on ne le lui demande pas.",
            ),
            (
                len(tableau),
                "Les deux variables sont encodées séparément : leurs colonnes s'additionnent.",
            ),
        ],
    ),
    exercises.step(
        "Colonnes à garder",
        gardees,
        wrong=[
            (
                toutes,
                "Ces colonnes sont colinéaires : les indicatrices d'une variable ont pour somme 1.",
            ),
            (
                toutes - 1,
                "Il faut une référence par variable, et non une seule en tout.",
            ),
        ],
    ),
)

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Croire que `get_dummies` crée $N - 1$ colonnes. Il en crée $N$, sauf avec `drop_first=True`. Et dans un
#     tableau, il laisse intactes les colonnes de nombres : `origin` resterait une suite de 1, de 2 et de 3,
#     à moins d'écrire `columns=["origin"]`.
#
# ## La même lecture, en logit
#
# Appelons *sobre* une voiture qui parcourt au moins 25 miles par gallon, c'est-à-dire qui consomme au plus
# {{ 100 * 3.785411784 / (25 * 1.609344):.1f }} litres aux 100 km. Ce sera la classe positive.
# Calculons, pour chaque origine, la part des voitures sobres, la cote correspondante et son logarithme,
# le logit.

# %%
import numpy as np

autos["sobre"] = (autos["mpg"] >= 25).astype(int)
part = autos.groupby("origine")["sobre"].mean()
cote = part / (1 - part)
pd.DataFrame({"part": part, "cote": cote, "logit": np.log(cote)}).round(3)

# %% [markdown]
# Les voitures sobres sont minoritaires en Amérique, d'où un logit négatif, et majoritaires ailleurs. Ajustons
# maintenant une régression logistique sur les deux indicatrices, sans pénalité, et comparons ses coefficients
# à la dernière colonne.

# %%
from logitlab import models

logistique = models.fit(X, autos["sobre"])
print(f"Ordonnée à l'origine : {logistique.intercept:.3f}")
for nom, beta in zip(X.columns, logistique.coefficients, strict=True):
    print(f"{nom} : {beta:+.3f}, exp = {np.exp(beta):.2f}")

# %% tags=["hide"]
beta_e, beta_j = logistique.coefficients
assert part["Amérique"] < 0.5 < part.drop("Amérique").min()
assert np.isclose(logistique.intercept, np.log(cote["Amérique"]))
assert np.allclose(np.exp([beta_e, beta_j]), cote[1:] / cote["Amérique"])

# %% [markdown]
# L'ordonnée à l'origine est le logit de la référence, et chaque coefficient une différence de logits. En
# effet, la vraisemblance d'un groupe est maximale quand sa probabilité prédite est sa proportion observée.
# Comme une différence de logarithmes est le logarithme d'un quotient,
#
# $$e^{\beta_J} = \frac{\text{cote au Japon}}{\text{cote en Amérique}} = {{ np.exp(beta_j):.2f }}.$$
#
# L'exponentielle d'un coefficient est donc un **rapport de cotes, qui compare une modalité à la référence**. La
# cote est environ {{ np.exp(beta_j):.0f }} fois plus grande pour une japonaise que pour une américaine ; la
# probabilité d'être sobre, elle, n'est que {{ part["Japon"] / part["Amérique"]:.1f }} fois plus grande.

# %% [markdown] tags=["exercise"]
# On réajuste ce modèle en prenant l'Europe pour référence. Sans relancer le calcul, donnez le nouveau
# coefficient de l'Amérique, puis le rapport de cotes du Japon par rapport à l'Europe.
#
# ??? tip "Indice"
#     Les trois logits ne changent pas. Un coefficient est le logit de sa modalité, moins celui de la
#     référence.
#
# ??? success "Solution"
#     L'écart entre l'Amérique et l'Europe change seulement de signe : ${{ -beta_e:.2f }}$. Le coefficient du
#     Japon devient ${{ beta_j:.3f }} - {{ beta_e:.3f }}$, soit environ {{ beta_j - beta_e:.2f }}, et son
#     exponentielle vaut {{ np.exp(beta_j - beta_e):.1f }}.

# %% tags=["hide-code"]
autre = models.fit(complet[["Amérique", "Japon"]], autos["sobre"])
assert np.allclose(autre.coefficients, [-beta_e, beta_j - beta_e])
exercises.numeric(
    "changer-de-reference",
    exercises.step(
        "Coefficient de l'Amérique",
        autre.coefficients[0],
        digits=2,
        wrong=[
            (
                beta_e,
                "Attention au signe : les américaines sont moins souvent sobres que les européennes.",
            ),
            (
                logistique.intercept,
                "C'est le logit de l'Amérique. Retranchez-lui celui de la nouvelle référence.",
            ),
        ],
    ),
    exercises.step(
        "Rapport de cotes, Japon sur Europe",
        np.exp(autre.coefficients[1]),
        digits=1,
        wrong=[
            (
                beta_j - beta_e,
                "C'est le coefficient. Prenez son exponentielle.",
            ),
            (np.exp(beta_j), "Ce rapport compare le Japon à l'Amérique."),
            (
                part["Japon"] / part["Europe"],
                "Vous avez divisé les proportions, et non les cotes.",
            ),
            (
                beta_j / beta_e,
                "Les coefficients se soustraient ; ce sont les cotes qui se divisent.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Encoder dans un pipeline
#
# `get_dummies` ne se souvient de rien : sur un jeu de test sans voiture européenne, il créerait une colonne
# de moins. Pour prédire, on lui préfère `OneHotEncoder`, qui apprend la liste des modalités avec `fit` et
# rend ensuite toujours les mêmes colonnes. L'option `sparse_output=False` lui demande un tableau ordinaire,
# facile à afficher.

# %%
from sklearn.preprocessing import OneHotEncoder

encodeur = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
encodeur.fit(autos[["origine"]])

nouvelles = pd.DataFrame({"origine": ["Japon", "Corée"]})
print(encodeur.categories_[0])
print(encodeur.transform(nouvelles))

# %% [markdown]
# Grâce à `handle_unknown="ignore"`, la Corée, inconnue à l'apprentissage, reçoit une ligne de zéros au lieu
# de provoquer une erreur.
#
# L'encodeur a gardé les $N$ colonnes. Elles sont colinéaires, mais cela ne gêne pas un modèle pénalisé : parmi
# tous les coefficients qui donnent les mêmes scores, la pénalité L2 choisit ceux dont la somme des carrés est
# la plus petite. Il n'y a alors plus de référence, et c'est la *différence* entre deux coefficients qui
# compare deux modalités. Sans pénalité, ajoutez `drop="first"` ; une
# modalité inconnue sera alors confondue avec la référence.
#
# Quand le tableau mêle texte et nombres, `make_column_transformer` envoie chaque colonne à la transformation
# qui lui convient. Ajoutons le poids de la voiture (`weight`, en livres), puis comparons trois voitures qui ne
# diffèrent que par l'origine.

# %%
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

preparation = make_column_transformer(
    (OneHotEncoder(handle_unknown="ignore"), ["origine"]),
    (StandardScaler(), ["weight"]),
)
chaine = make_pipeline(preparation, LogisticRegression())
chaine.fit(autos[["origine", "weight"]], autos["sobre"])

a_poids_egal = pd.DataFrame({"origine": list(pays.values()), "weight": 2500})
p = chaine.predict_proba(a_poids_egal)[:, 1]
a_poids_egal.assign(p=p.round(2))

# %% tags=["hide"]
poids = autos.groupby("origine")["weight"].mean()
assert np.ptp(p) < np.ptp(part) / 3 and poids.idxmax() == "Amérique"
assert abs(p[2] - p[0]) < 0.03 and poids["Japon"] < 0.7 * poids["Amérique"]
assert not encodeur.transform(nouvelles)[1].any()

import statsmodels.formula.api as smf

avec_poids = smf.logit("sobre ~ C(origin) + weight", autos).fit(disp=False)
plancher, plafond = np.exp(avec_poids.conf_int().loc["C(origin)[T.3]"])
assert plancher < 0.5 and 1.5 < plafond < np.exp(beta_j) / 4

# %% [markdown]
# Pour une voiture de 2 500 livres, la probabilité d'être sobre va de {{ p.min():.2f }} à {{ p.max():.2f }} selon
# l'origine, alors que les proportions brutes allaient de {{ part.min():.2f }} à {{ part.max():.2f }}. Voilà qui
# répond à notre question. Oui, les japonaises consommaient moins, mais elles étaient aussi bien plus légères :
# {{ poids["Japon"]:.0f }} livres en moyenne, contre {{ poids["Amérique"]:.0f }} pour les américaines. À poids égal, ce
# modèle ne les distingue presque plus. Cela ne prouve pas que l'écart soit nul : sans pénalité, l'intervalle de
# confiance à 95 % du rapport de cotes, à poids égal, va de {{ plancher:.1f }} à {{ plafond:.1f }}. Mais nous sommes loin du rapport brut
# de {{ np.exp(beta_j):.1f }}.
#
# Dès que le modèle contient d'autres variables, les indicatrices
# comparent les modalités *à valeurs égales de ces variables*, et ne redonnent plus les écarts bruts.

# %% [markdown] tags=["exercise"]
# Écrivez le codage par rapport à une référence. `x` est un tableau NumPy de textes, et `modalites` la liste
# des modalités, référence en tête. Renvoyez le tableau des indicatrices, fait de 0 et de 1, avec une ligne
# par élément de `x`. Les colonnes que vous gardez suivent l'ordre de la liste.
#
# ??? tip "Indice"
#     `x == "Japon"` est un tableau de booléens, que `.astype(int)` change en 0 et en 1.
#
# ??? tip "Second indice"
#     `np.column_stack` assemble une liste de colonnes.
#
# ??? success "Solution"
#     On crée une colonne pour chaque modalité de la liste, sauf la première, même si elle n'apparaît pas
#     dans `x`.


# %% tags=["hide-code"]
def indicatrices(x, modalites):
    """Les indicatrices de x ; modalites[0] est la référence."""
    return np.column_stack([x == m for m in modalites[1:]]).astype(int)


def sans_reference(x, modalites):
    return np.column_stack([x == m for m in modalites]).astype(int)


def sans_la_derniere(x, modalites):
    return np.column_stack([x == m for m in modalites[:-1]]).astype(int)


def d_apres_x(x, modalites):
    return np.column_stack([x == m for m in np.unique(x)[1:]]).astype(int)


def autre_essai(hasard):
    couleurs = hasard.permutation(["bleu", "gris", "noir", "rouge", "vert"])
    modalites = couleurs[: hasard.integers(2, 6)].tolist()
    return hasard.permutation(modalites * 3)[
        : hasard.integers(4, 9)
    ], modalites


exercises.code(
    "indicatrices",
    indicatrices,
    inputs=[
        (np.array(["a", "c", "b", "a"]), ["a", "b", "c"]),
        (np.array(["a", "c", "c"]), ["a", "b", "c"]),
        (np.array(["oui", "non", "oui"]), ["oui", "non"]),
    ],
    draw=autre_essai,
    wrong=[
        (
            sans_reference,
            "Vous avez gardé les $N$ colonnes. La référence ne doit pas en avoir.",
        ),
        (
            sans_la_derniere,
            "Vous avez retiré la dernière modalité, alors que la référence est la première.",
        ),
        (
            d_apres_x,
            "Vous tirez les modalités de `x`, où certaines peuvent manquer. Servez-vous de `modalites`.",
        ),
    ],
)

# %% [markdown]
# ## Et une variable ordinale ?
#
# Coder « légère, modérée, forte » par 0, 1, 2 respecte l'ordre et ne coûte qu'un coefficient. Mais cela
# suppose que chaque échelon multiplie la cote par le même facteur $e^{\beta}$. Si vous en doutez, et si les
# effectifs le permettent, prenez des indicatrices. Si vous numérotez, indiquez l'ordre des modalités à
# `OrdinalEncoder` : par défaut, il suit l'ordre alphabétique.

# %%
from sklearn.preprocessing import OrdinalEncoder

echelons = ["légère", "modérée", "forte"]
douleur = pd.DataFrame({"douleur": echelons})
douleur.assign(
    sans_ordre=OrdinalEncoder().fit_transform(douleur),
    avec_ordre=OrdinalEncoder(categories=[echelons]).fit_transform(douleur),
)

# %% tags=["hide"]
assert OrdinalEncoder().fit_transform(douleur).argmin() == 2

# %% [markdown]
# Dans la colonne `sans_ordre`, la douleur forte reçoit le numéro 0 et passe avant la douleur légère.

# %% [markdown]
# ## Quand les modalités sont nombreuses
#
# La marque d'une voiture est le premier mot de son nom. Avant de l'encoder, lisez la liste des modalités.

# %%
saisie = autos["name"].str.split().str[0]
print(saisie.nunique(), "marques")
sorted(saisie.unique())

# %% [markdown]
# On compte {{ saisie.nunique() }} marques, mais `toyouta` et `maxda` sont des fautes de frappe, `vw` et `chevy`
# des abréviations. Un encodeur en ferait autant de marques à part entière. Corrigeons-les.

# %%
corrections = {
    "chevroelt": "chevrolet",
    "chevy": "chevrolet",
    "maxda": "mazda",
    "mercedes-benz": "mercedes",
    "toyouta": "toyota",
    "vokswagen": "volkswagen",
    "vw": "volkswagen",
}
autos["marque"] = saisie.replace(corrections)
effectifs = autos["marque"].value_counts()
print(len(effectifs), "marques")
print((effectifs < 5).sum(), "ont moins de cinq voitures")

# %% [markdown]
# Il reste {{ len(effectifs) }} marques, dont {{ (effectifs < 5).sum() }} comptent moins de cinq voitures. Cela fait
# beaucoup de coefficients pour {{ len(autos) }} lignes. Peut-on faire plus court ?
#
# ### Le codage binaire
#
# `BinaryEncoder`, de la bibliothèque category_encoders, numérote les modalités de 1 à $N$ dans l'ordre où il
# les rencontre. Puis il écrit chaque numéro en base 2, à raison d'un chiffre par colonne : 1, 2, 3 et 4
# deviennent 1, 10, 11 et 100. Appliquons-le aux
# marques telles qu'elles ont été saisies.

# %%
from category_encoders import BinaryEncoder

bits = BinaryEncoder().fit_transform(saisie.to_frame())
print(bits.shape[1], "colonnes")
for ligne in range(4):
    print(bits.loc[ligne].to_numpy(), saisie[ligne])


# %% tags=["hide"]
def colonnes_binaires(N):
    modalites = pd.DataFrame({"m": [f"m{k}" for k in range(N)]})
    return BinaryEncoder().fit_transform(modalites).shape[1]


assert bits.shape[1] == np.ceil(np.log2(saisie.nunique() + 1))
assert list(saisie[:4]) == ["chevrolet", "buick", "plymouth", "amc"]
assert np.array_equal(bits.loc[0] + bits.loc[1], bits.loc[2])
inconnue = pd.DataFrame({"name": ["citroen"]})
assert (
    not BinaryEncoder()
    .fit(saisie.to_frame())
    .transform(inconnue)
    .any(axis=None)
)

# %% [markdown]
# Chevrolet, première marque rencontrée, porte le numéro 1, et AMC le numéro 4. Combien faut-il de colonnes en
# général ? Avec $k$ chiffres, on écrit les nombres de 0 à $2^k - 1$, et le code 0 est réservé aux modalités inconnues. Il
# faut donc $2^k \geq N + 1$, soit
#
# $$k = \lceil \log_2 (N + 1) \rceil,$$
#
# où les crochets désignent l'arrondi à l'entier **supérieur**. Pour {{ saisie.nunique() }} marques, le logarithme
# vaut {{ np.log2(saisie.nunique() + 1):.2f }} : il faut {{ bits.shape[1] }} colonnes.

# %% [markdown] tags=["exercise"]
# Combien de colonnes `BinaryEncoder` crée-t-il pour une variable à 70 modalités ? Et pour une variable à
# 16 modalités ?
#
# ??? tip "Indice"
#     Écrivez en base 2 le plus grand numéro attribué.
#
# ??? success "Solution"
#     Six chiffres ne vont que jusqu'à 63 : il en faut {{ colonnes_binaires(70) }} pour 70 modalités. Quatre
#     chiffres vont jusqu'à 15, et la numérotation commence à 1 : il en faut {{ colonnes_binaires(16) }} pour
#     16 modalités.

# %% tags=["hide-code"]
exercises.numeric(
    "nombre-de-bits",
    exercises.step(
        "Pour 70 modalités",
        colonnes_binaires(70),
        wrong=[
            (
                round(np.log2(71)),
                "Il faut arrondir vers le haut : six chiffres ne vont que jusqu'à 63.",
            ),
            (
                69,
                "C'est le nombre d'indicatrices d'un codage par rapport à une référence.",
            ),
        ],
    ),
    exercises.step(
        "Pour 16 modalités",
        colonnes_binaires(16),
        wrong=[
            (
                np.log2(16),
                "La numérotation commence à 1, et quatre chiffres ne vont que jusqu'à 15.",
            )
        ],
    ),
)

# %% [markdown]
# Cette économie se paie, car le modèle n'a qu'un coefficient par colonne. Appelons $a$ et $b$ ceux des deux
# dernières, et relisez les codes affichés plus haut. Le score de Buick est $\beta_0 + a$, celui de Chevrolet
# $\beta_0 + b$, et celui de Plymouth forcément $\beta_0 + a + b$. Ces trois marques se trouvent liées pour la seule
# raison qu'elles ouvrent le fichier.
#
# ### Regrouper les modalités rares
#
# Une marque dont l'unique voiture est sobre affiche 100 % de voitures sobres. Sans pénalité, son coefficient
# part à l'infini : c'est une [séparation](vraisemblance.md) quasi complète. On peut réunir les petites marques
# dans une modalité « autres », ce que fait l'option `min_frequency` de `OneHotEncoder`.
#
# ### Encoder par la cible
#
# L'**encodage par la cible** (*target encoding*) tient en une seule colonne : il remplace chaque marque par sa
# proportion de voitures sobres. Mais cette proportion, $\bar{y}_m$, est peu fiable quand l'effectif $n_m$ de la
# marque est petit. On la rapproche donc de la proportion générale $\bar{y}$, en prenant pour code
#
# $$\frac{n_m\, \bar{y}_m + \lambda\, \bar{y}}{n_m + \lambda}.$$
#
# Tout se passe comme si l'on ajoutait à la marque $\lambda$ voitures moyennes. Ici,
# $\bar{y} = {{ autos["sobre"].mean():.2f }}$ : avec $\lambda = 4$, une marque dont l'unique voiture est sobre reçoit
# {{ (1 + 4 * autos["sobre"].mean()) / 5:.2f }} au lieu de 1.
#
# Il reste un danger : la classe d'une voiture entre dans le calcul de son propre code. C'est une fuite de données,
# et le modèle se fierait trop à cette colonne. Pendant
# l'apprentissage, `TargetEncoder` calcule donc le code de chaque ligne sur d'autres lignes, par une validation
# croisée interne. Son option `smooth` fixe $\lambda$. Pensez à la donner : le réglage automatique ne corrige pas
# une marque dont toutes les voitures sont de la même classe, même si elle n'en compte qu'une.
#
# ### Comparer les codages
#
# Prédisons `sobre` d'après la seule marque corrigée, et comparons les quatre codages par validation croisée.
# L'encodeur fait partie du pipeline : il est réappris à chaque pli. Avec `infrequent_if_exist`, une marque inconnue
# rejoint les marques rares.

# %%
import numpy as np
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.preprocessing import TargetEncoder

np.random.seed(0)  # TargetEncoder tire ses plis internes au hasard
codages = {
    "Indicatrices": OneHotEncoder(handle_unknown="ignore"),
    "Regroupées": OneHotEncoder(
        min_frequency=5, handle_unknown="infrequent_if_exist"
    ),
    "Cible": TargetEncoder(smooth=4),
    "Binaire": BinaryEncoder(),
}
marque, sobre = autos[["marque"]], autos["sobre"]
plis = StratifiedKFold(5, shuffle=True, random_state=0)

pertes = {}
for nom, codage in codages.items():
    modele = make_pipeline(codage, LogisticRegression(tol=1e-8))
    scores = cross_val_score(
        modele, marque, sobre, cv=plis, scoring="neg_log_loss"
    )
    pertes[nom] = -scores.mean()
    print(f"{nom} : {pertes[nom]:.3f}")

# %% tags=["hide"]
from logitlab import metrics

decoupes = list(plis.split(marque, sobre))
marques, classes = autos["marque"].to_numpy(), sobre.to_numpy()


def perte_binaire(ordre):
    """The same folds, with BinaryEncoder's codes for rows read in this order."""
    par_pli = []
    for app, val in decoupes:
        vues = pd.Index(pd.unique(marques[ordre[np.isin(ordre, app)]]))
        numeros = vues.get_indexer(marques) + 1
        chiffres = (numeros[:, None] >> np.arange(len(vues).bit_length())) & 1
        ajuste = models.fit(chiffres[app], classes[app], penalty=1)
        par_pli.append(
            metrics.log_loss(classes[val], ajuste.probability(chiffres[val]))
        )
    return np.mean(par_pli)


hasard = np.random.default_rng(0)
melanges = [perte_binaire(hasard.permutation(len(autos))) for _ in range(20)]
constante = np.mean(
    [
        metrics.log_loss(classes[val], np.full(len(val), classes[app].mean()))
        for app, val in decoupes
    ]
)
assert abs(perte_binaire(np.arange(len(autos))) - pertes["Binaire"]) < 1e-5
trois = [pertes[nom] for nom in ("Indicatrices", "Regroupées", "Cible")]
assert np.ptp(trois) < (constante - max(trois)) / 10
assert max(pertes, key=pertes.get) == "Binaire"
assert pertes["Binaire"] - max(trois) > 3 * np.ptp(trois)
assert max(melanges) > constante and min(melanges) > pertes["Binaire"]

parts = autos.groupby("marque")["sobre"].mean()
seules = (effectifs[parts.index] == 1) & (parts == 1)
pures = parts.isin([0, 1])
[lisses] = TargetEncoder(smooth=4).fit(marque, sobre).encodings_
[automatiques] = TargetEncoder().fit(marque, sobre).encodings_
assert seules.any() and np.allclose(
    lisses[seules], (1 + 4 * sobre.mean()) / 5
)
assert np.allclose(automatiques[pures], parts[pures])

# %% [markdown]
# Plus la perte logistique est basse, mieux c'est ; un modèle constant, qui ignore la marque, obtient
# {{ constante:.3f }}. Les trois premiers codages se tiennent à {{ np.ptp(trois):.3f }} près, un écart trop faible pour
# les départager. Avec les indicatrices, la pénalité suffit donc ici à contenir les marques rares. Le regroupement et
# l'encodage par la cible, plus compacts, deviennent surtout utiles quand les modalités se comptent par centaines.
#
# Le codage binaire fait moins bien.
# Refaisons sa mesure {{ len(melanges) }} fois, avec les mêmes plis, en ne changeant que l'ordre des lignes.

# %% tags=["hide-code"]
encoding.losses_by_encoding(
    pertes | {"Binaire, mélangé": melanges}, baseline=constante
)

# %% [markdown]
# Sa perte va de {{ min(melanges):.3f }} à {{ max(melanges):.3f }}. L'ordre du fichier
# lui était donc favorable. Avec le pire de ces tirages, le modèle ne fait pas mieux que s'il ignorait la marque. Pour une
# régression logistique, ce codage est à éviter.

# %% [markdown] tags=["exercise"]
# Une collègue ajuste deux fois le même pipeline, `BinaryEncoder` puis régression logistique, sur les mêmes
# clients. La seconde fois, le fichier a été trié par âge, et les probabilités prédites ont nettement changé.
# Pourquoi ?
#
# ??? tip "Indice"
#     Laquelle des deux étapes tient compte de l'ordre des lignes ?
#
# ??? success "Solution"
#     La vraisemblance ne dépend pas de l'ordre des lignes, mais les numéros de `BinaryEncoder` en dépendent.
#     Avec d'autres codes, ce ne sont plus les mêmes modalités qui partagent un coefficient. Des indicatrices
#     auraient donné deux fois les mêmes probabilités.

# %% tags=["hide-code"]
exercises.choice(
    "ordre-des-lignes",
    right=[
        (
            "Les modalités qui partagent un coefficient ne sont plus les mêmes.",
            "Les codes suivent l'ordre d'apparition, et chaque colonne réunit les modalités qui ont un 1 à cet endroit.",
        )
    ],
    wrong=[
        (
            "La régression logistique donne plus de poids aux premières lignes.",
            "La perte est une somme, où toutes les lignes comptent autant.",
        ),
        (
            "La modalité qui sert de référence au modèle n'est plus la même.",
            "Avec des indicatrices et sans pénalité, changer de référence ne change pas les prédictions. Et le codage binaire n'a pas de référence.",
        ),
        (
            "Plusieurs modalités ont reçu exactement le même code binaire.",
            "Chaque modalité connue a son propre code. C'est le modèle linéaire qui ne peut pas leur donner des scores libres.",
        ),
    ],
)

# %% [markdown]
# ## Avec les formules de statsmodels
#
# Dans une formule, `C(origin)` déclare que la colonne est qualitative (ce `C`, pour *categorical*, n'a rien à
# voir avec celui de la pénalité). statsmodels crée alors les $N - 1$ indicatrices,
# en prenant la première modalité pour référence. Sans `C(...)`, il traiterait 1, 2 et 3 comme des quantités, et
# ajusterait la droite du début de cette leçon. Refaisons notre régression linéaire, avec `smf.ols`.

# %%
import statsmodels.formula.api as smf

smf.ols("mpg ~ C(origin)", autos).fit().params.round(4)

# %% [markdown]
# `[T.2]` désigne l'écart de la modalité 2, l'Europe, à la référence. Nous retrouvons nos différences de moyennes.
# La même écriture vaut pour une régression logistique, et donne en plus les intervalles de confiance à 95 %.

# %%
resultat = smf.logit("sobre ~ C(origin)", autos).fit(disp=False)
bornes = resultat.conf_int()
bornes.columns = ["bas", "haut"]
bornes.insert(0, "exp(β)", resultat.params)
np.exp(bornes).round(2)

# %% tags=["hide"]
assert np.allclose(resultat.params, logistique.parameters)
assert np.allclose(
    smf.ols("mpg ~ C(origin)", autos).fit().params,
    [lineaire.intercept_, *lineaire.coef_],
)
assert (bornes["bas"].iloc[1:] > 0).all()
depuis_europe = smf.logit("sobre ~ C(origin, Treatment(2))", autos).fit(
    disp=False
)
bas, haut = np.exp(depuis_europe.conf_int().iloc[2])
assert np.allclose(depuis_europe.params, autre.parameters) and bas < 1 < haut
assert resultat.df_model == 2

# %% [markdown]
# La première ligne est la cote des américaines ; les deux autres sont des rapports de cotes. Leurs intervalles
# excluent 1 : l'Europe et le Japon se distinguent nettement de l'Amérique. Ce tableau ne dit pas s'ils diffèrent
# entre eux. Pour le savoir, prenez l'Europe pour référence, en écrivant `C(origin, Treatment(2))` : l'intervalle du
# Japon va alors de {{ bas:.2f }} à {{ haut:.2f }}. Il contient 1 : pour la part des voitures sobres, les données ne permettent pas de
# départager le Japon et l'Europe.
#
# Enfin, pour juger
# l'origine dans son ensemble, utilisez le [test du rapport de vraisemblance](inference.md), à $N - 1$ degrés de
# liberté : il ne dépend pas de la référence.
#
# ## À retenir
#
# - Ne numérotez pas une variable nominale. Pour une variable ordinale, numéroter suppose des échelons de même effet.
# - Avec une ordonnée à l'origine et sans pénalité, $N$ modalités demandent $N - 1$ indicatrices. `get_dummies` et
#   `OneHotEncoder` en créent $N$ par défaut.
# - Avec $N - 1$ indicatrices, un coefficient est un écart à la référence ; en régression logistique, son exponentielle est un rapport de cotes.
# - Nettoyez les modalités, puis placez l'encodeur dans le pipeline.
# - Si elles sont trop nombreuses, regroupez les plus rares ou encodez par la cible. Le codage binaire est compact,
#   mais il lie les modalités de façon arbitraire.

# ---
# givens: [0.5]
# ---

# %% [markdown]
# # Plus de deux classes
#
# *Objectif : étendre la régression logistique à plusieurs classes, et juger le résultat. Prérequis : la
# [frontière de décision](frontiere.md), la [vraisemblance](vraisemblance.md) et la
# [matrice de confusion](confusion.md).*
#
# Trois espèces nichent dans un archipel : le manchot Adélie, le manchot à jugulaire et le manchot papou.
# Vous y mesurez un oiseau, dont le bec a 44 mm de long et 17 mm de haut. À quelle espèce appartient-il ?
# Notre modèle ne sait répondre que par oui ou par non. Pour choisir parmi $N$ classes, on peut poser
# plusieurs questions à deux réponses, ou bien généraliser le modèle lui-même.
#
# Chargeons la longueur et la hauteur du bec, en écartant les oiseaux qui n'ont pas été mesurés. Le fichier
# nomme les espèces `Adelie`, `Chinstrap` (à jugulaire) et `Gentoo` (papou). `np.unique` les numérote 0, 1
# et 2, dans cet ordre, mais ces numéros ne sont que des étiquettes. `np.bincount` compte ensuite les
# oiseaux de chaque espèce.

# %%
import numpy as np

from logitlab import datasets, models, tables

ESPECES = ["Adélie", "À jugulaire", "Papou"]
table = datasets.columns("penguins")
becs = np.column_stack([table["bill_length_mm"], table["bill_depth_mm"]])
complets = ~np.isnan(becs).any(axis=1)  # aucune mesure ne manque
becs = becs[complets]
noms, y = np.unique(table["species"][complets], return_inverse=True)
X = models.standardize(becs)
np.bincount(y)

# %% tags=["hide"]
assert noms.tolist() == ["Adelie", "Chinstrap", "Gentoo"]

# %% [markdown]
# Il reste {{ len(y) }} oiseaux : {{ (y == 0).sum() }} Adélie, {{ (y == 1).sum() }} manchots à jugulaire
# et {{ (y == 2).sum() }} papous. Tous les modèles de cette leçon travaillent sur les mesures
# standardisées, avec la pénalité par défaut de scikit-learn.
#
# ## Trois façons de partager le plan
#
# Voici les décisions de trois méthodes : la couleur du fond est l'espèce prédite. Passez de l'une à
# l'autre. Laquelle reconnaît le moins bien les manchots à jugulaire ? Agrandissez ensuite le centre, là où
# les trois régions se rejoignent. Les deux premières méthodes assemblent des modèles à deux classes, dont
# les frontières sont en pointillé.

# %% tags=["hide-code"]
from itertools import combinations

from sklearn.linear_model import LogisticRegression

from frenchtext import number
from logitlab import charts, exercises
from logitlab.explore import choice, explorable, slider
from logitlab.figures import multiclass

ENSEMBLE, CENTRE = ((31, 61), (12.5, 22)), ((40.5, 46.5), (15.5, 17.7))
PAIRES = np.array(list(combinations(range(3), 2)))
moyennes, ecarts = models.scaling(becs)


def en_millimetres(parametres):
    pentes = np.array(parametres)[:, 1:] / ecarts
    origines = np.array(parametres)[:, 0] - pentes @ moyennes
    return np.column_stack([origines, pentes])


def duel(a, b):
    lignes = (y == a) | (y == b)
    return models.fit(X[lignes], y[lignes] == b, penalty=1).parameters


reference = LogisticRegression(solver="newton-cholesky", tol=1e-10).fit(X, y)
droites = {
    "reste": en_millimetres(
        [models.fit(X, y == k, penalty=1).parameters for k in range(3)]
    ),
    "duels": en_millimetres([duel(a, b) for a, b in PAIRES]),
    "softmax": en_millimetres(
        np.column_stack([reference.intercept_, reference.coef_])
    ),
}


def scores(methode, oiseaux):
    return droites[methode][:, 0] + oiseaux @ droites[methode][:, 1:].T


def voix(oiseaux):
    vainqueurs = np.where(
        scores("duels", oiseaux) >= 0, PAIRES[:, 1], PAIRES[:, 0]
    )
    return np.stack(
        [(vainqueurs == k).sum(axis=-1) for k in range(3)], axis=-1
    )


def carte(methode, cadre, titre):
    if methode == "duels":
        fond = multiclass.most_votes(droites[methode], 3, cadre)
    else:
        fond = multiclass.highest_score(droites[methode], cadre)
    if methode != "softmax":
        fond.append(multiclass.zero_lines(droites[methode], cadre))
    return multiclass.bill_map(becs, y, ESPECES, fond, cadre, caption=titre)


decisions = {m: scores(m, becs).argmax(axis=1) for m in ("reste", "softmax")}
decisions["duels"] = voix(becs).argmax(axis=1)
erreurs = {m: (d != y).sum() for m, d in decisions.items()}
perdus = {m: (d[y == 1] != 1).sum() for m, d in decisions.items()}


@explorable(
    methode=choice(
        "Méthode",
        {
            "Un contre tous": "reste",
            "Un contre un": "duels",
            "Softmax": "softmax",
        },
    ),
    cadre=choice("Vue", {"Ensemble": ENSEMBLE, "Centre": CENTRE}),
)
def regions(methode, cadre):
    return (
        carte(methode, cadre, "L'espèce prédite en chaque point"),
        f"Sur les {len(y)} oiseaux qui ont servi à l'ajustement, **{erreurs[methode]}** sont mal classés, "
        f"dont {perdus[methode]} manchots à jugulaire.",
    )


regions

# %% [markdown]
# Les trois cartes se ressemblent, et leurs frontières sont des segments de droite. Mais la première reconnaît moins
# bien les manchots à jugulaire. Pour comprendre pourquoi, construisons ces cartes l'une après l'autre.
#
# ## Un contre tous
#
# La méthode **un contre tous** (*one-vs-rest*) ajuste un modèle par classe, chacun sur toutes les
# lignes. Le premier répond à « est-ce un Adélie ? » : les Adélie sont ses positifs, tous les autres
# oiseaux ses négatifs. Le deuxième cherche les manchots à jugulaire, le troisième les papous. On
# retient la classe dont le modèle donne **le score le plus élevé**, donc aussi la plus forte
# probabilité.
#
# Essayons sur notre oiseau. L'option `like=becs` standardise ses mesures avec les moyennes et les écarts
# types des oiseaux d'ajustement.

# %%
oiseau = models.standardize([[44, 17]], like=becs)

contre_tous = [models.fit(X, y == k, penalty=1) for k in range(3)]
p_seuls = np.array([m.probability(oiseau)[0] for m in contre_tous])
p_seuls.round(3)

# %% tags=["hide"]
assert p_seuls.max() < 0.5 and p_seuls.sum() < 0.95
sommes = models.sigmoid(scores("reste", becs)).sum(axis=1)
assert sommes.min() < 0.5 and sommes.max() > 1.5
assert perdus["reste"] > max(perdus["duels"], perdus["softmax"]) + 5
seuls = ((scores("reste", becs) >= 0) != (y[:, None] == np.arange(3))).sum(
    axis=0
)
assert (
    X[(y == 1) & (decisions["reste"] != 1)].mean(axis=0)
    < X[y == 1].mean(axis=0)
).all()
assert seuls[1] > 2 * max(seuls[0], seuls[2])

# %% [markdown]
# Aucun modèle n'atteint 0,5 : interrogés séparément, tous trois répondraient non. C'est pourquoi on
# compare les scores, au lieu d'appliquer un seuil. Ici, la réponse est
# « {{ ESPECES[p_seuls.argmax()] }} ».
#
# Ces trois probabilités totalisent {{ p_seuls.sum():.2f }}. Rien n'oblige leur somme à valoir 1, puisque
# chaque modèle ignore les autres : selon l'oiseau, elle va de {{ sommes.min():.2f }} à
# {{ sommes.max():.2f }}. On peut les diviser par leur somme, comme le fait scikit-learn, mais cela ne
# garantit pas qu'elles soient
# [calibrées](calibration.md).
#
# La méthode a une autre faiblesse : « tous les autres » est un groupe disparate. Les manchots à
# jugulaire ont le bec haut des Adélie et le bec long des papous, et une seule droite peine à les isoler
# des deux à la fois. Au seuil de 0,5 et sur les lignes d'ajustement, leur modèle se trompe sur
# {{ seuls[1] }} oiseaux, contre {{ seuls[0] }} et {{ seuls[2] }} pour les deux autres. Sur la carte,
# beaucoup de manchots à jugulaire au petit bec tombent dans les régions voisines.
#
# ## Un contre un
#
# La méthode **un contre un** (*one-vs-one*) organise un tournoi. Pour chaque paire de classes, elle
# ajuste un modèle sur les seules lignes de ces deux classes. Chacune des $N$ classes rencontre les
# $N - 1$ autres, ce qui compte chaque duel deux fois : il y a donc $N(N - 1)/2$ modèles. Pour classer
# un oiseau, chaque modèle vote, et la classe qui a **le plus de voix** l'emporte.

# %%
for a, b in [(0, 1), (0, 2), (1, 2)]:
    lignes = (y == a) | (y == b)
    modele = models.fit(X[lignes], y[lignes] == b, penalty=1)
    vainqueur = b if modele.probability(oiseau)[0] >= 0.5 else a
    print(f"{ESPECES[a]} / {ESPECES[b]} : {ESPECES[vainqueur]}")

# %% tags=["hide"]
notre_bec = np.array([44, 17])
assert sorted(voix(notre_bec)) == [0, 1, 2]
assert voix(notre_bec).argmax() == 1 != p_seuls.argmax()
indecis = np.array([41.8, 16.1])
assert voix(indecis).tolist() == [1, 1, 1]
assert voix(becs).max(axis=1).min() == 2

# %% [markdown]
# Le manchot à jugulaire gagne ses deux duels : le vote contredit donc la méthode précédente. Remarquez
# que le modèle qui oppose Adélie et papous a dû voter, alors qu'il n'a jamais vu de manchot à jugulaire. Sa voix
# ne change rien ici : une classe qui gagne tous ses duels a forcément plus de voix que les autres.
#
# Mais il arrive qu'aucune classe ne gagne tous ses duels. Comme à pierre-feuille-ciseaux, chaque espèce
# peut en battre une et perdre contre l'autre, ce qui donne une voix à chacune. C'est le petit triangle
# violet que l'on voit sur la carte « Un contre un », en agrandissant son centre. Aucun de nos oiseaux n'y
# tombe, mais un bec de {{ indecis[0]:.1f }} mm sur {{ indecis[1]:.1f }} mm s'y trouverait. scikit-learn
# départage alors les classes en additionnant les scores de leurs duels. Dans tous les cas, le vote fournit
# une décision, et non des probabilités.

# %% [markdown] tags=["exercise"]
# Quatre classes s'affrontent en un contre un. Pour une nouvelle ligne, A bat B, A bat C, D bat A, B bat
# C, B bat D et C bat D. Que donne le vote ?
#
# ??? tip "Indice"
#     Comptez les victoires de chaque classe. Leur total doit faire six.
#
# ??? success "Solution"
#     A et B ont deux voix chacune, C et D une seule. Le vote ne tranche pas entre A et B : il faut une règle
#     supplémentaire, par exemple la somme des scores.

# %% tags=["hide-code"]
exercises.choice(
    "tournoi",
    right=[
        (
            "A et B finissent à égalité.",
            "Chacune gagne deux de ses trois duels.",
        )
    ],
    wrong=[
        (
            "A finit seule en tête du vote.",
            "A a battu B, mais le vote ne compte que les voix, et B en a autant.",
        ),
        (
            "D finit seule en tête du vote.",
            "D bat A, mais perd ses deux autres duels : elle n'a qu'une voix.",
        ),
        (
            "Les quatre finissent à égalité.",
            "Six voix ne peuvent pas se partager également entre quatre classes.",
        ),
    ],
)

# %% [markdown]
# ## Un seul modèle : le softmax
#
# La **régression logistique multinomiale** traite toutes les classes à la fois. Chaque classe $k$ a ses
# propres coefficients, donc son propre score :
#
# $$z_k = \beta_{0k} + \sum_j \beta_{jk}\, x_j.$$
#
# Il reste à changer ces scores en probabilités. L'exponentielle les rend positifs sans toucher à leur
# ordre, et une division ramène leur somme à 1. C'est la fonction **softmax** :
#
# $$\boxed{p_k = \frac{e^{z_k}}{e^{z_1} + \dots + e^{z_N}}}$$
#
# Dans le quotient de deux probabilités, le dénominateur disparaît, si bien que
#
# $$\ln \frac{p_k}{p_m} = z_k - z_m.$$
#
# Entre deux classes quelconques, on retrouve donc un logit linéaire, et une frontière droite, d'équation
# $z_k = z_m$. Avec deux classes seulement, $p_2 = 1/(1 + e^{z_1 - z_2}) = \sigma(z_2 - z_1)$ : c'est notre
# régression logistique habituelle. Enfin, il n'y a plus de pierre-feuille-ciseaux : si $z_1 > z_2$ et
# $z_2 > z_3$, alors $z_1 > z_3$.

# %% tags=["hide"]
z_exo = np.array([2, 1, -1])
p_exo = models.softmax(z_exo)
assert np.allclose(models.softmax(z_exo + 3), p_exo)

# %% [markdown] tags=["exercise"]
# Un modèle multinomial donne à trois classes les scores 2, 1 et $-1$. Quelle est la probabilité de la
# première ? Que devient-elle si l'on ajoute 3 à chacun des scores ? On donne
# $e^2 = {{ np.exp(2):.3f }}$, $e = {{ np.exp(1):.3f }}$ et $e^{-1} = {{ np.exp(-1):.3f }}$.
#
# ??? tip "Indice"
#     Pour la seconde question, écrivez $e^{z + 3} = e^3 e^z$ avant de calculer.
#
# ??? success "Solution"
#     La somme des exponentielles vaut {{ np.exp(z_exo).sum():.3f }}, d'où
#     $p_1 = {{ np.exp(2):.3f }} / {{ np.exp(z_exo).sum():.3f }} = {{ p_exo[0]:.2f }}$. Ajouter 3 multiplie le numérateur
#     et le dénominateur par $e^3$, et la probabilité ne change pas.

# %% tags=["hide-code"]
exercises.numeric(
    "softmax-a-la-main",
    exercises.step(
        "Probabilité",
        p_exo[0],
        digits=2,
        wrong=[
            (
                models.sigmoid(2),
                "C'est $\\sigma(2)$, qui ignore les deux autres scores.",
            ),
            (
                models.sigmoid(2) / models.sigmoid(z_exo).sum(),
                "Vous avez normalisé des sigmoïdes, comme en un contre tous. Le softmax normalise des exponentielles.",
            ),
            (
                2 / z_exo.sum(),
                "Prenez l'exponentielle des scores avant de les additionner.",
            ),
        ],
    ),
    exercises.step(
        "Après l'ajout de 3",
        models.softmax(z_exo + 3)[0],
        digits=2,
        wrong=[
            (
                models.softmax([5, 1, -1])[0],
                "Ajoutez 3 aux trois scores, et non au premier seulement.",
            ),
            (
                5 / (z_exo + 3).sum(),
                "Prenez l'exponentielle des scores avant de les additionner.",
            ),
        ],
    ),
)

# %% [markdown]
# ### Ajuster le modèle
#
# On maximise la vraisemblance, comme avec deux classes : une ligne de classe $c$ coûte $-\ln p_c$. Rangeons
# les coefficients dans une matrice $B$ et les probabilités dans une matrice $P$, avec une colonne par
# classe. La matrice $Y$, de même forme que $P$, contient un 1 dans la colonne de la vraie classe et des 0
# ailleurs. Si $X$ inclut sa colonne de 1, le gradient de la perte moyenne prend une forme familière :
#
# $$\nabla J = \frac{1}{n} X^\top (P - Y).$$
#
# ??? note "D'où vient ce gradient"
#     Pour une ligne de classe $c$, la perte est
#
#     $$-\ln p_c = \ln\big(e^{z_1} + \dots + e^{z_N}\big) - z_c.$$
#
#     La dérivée du premier terme par rapport à $z_k$ est $p_k$. Celle de $z_c$ vaut 1 si $k = c$ et 0 sinon :
#     c'est $y_k$. On obtient $p_k - y_k$, qu'il reste à multiplier par $x_j$ pour dériver par rapport à
#     $\beta_{jk}$, puis à moyenner sur les lignes.
#
# La descente de gradient s'écrit donc presque sans changement ; gardons le taux $\eta = 3$. La pénalité
# ajoute $\beta^2/2$ à la perte totale pour chaque coefficient $\beta$, donc $\beta$ à sa dérivée. Elle
# épargne les ordonnées à l'origine, qui occupent la première ligne de $B$.

# %%
X1 = np.column_stack([np.ones(len(y)), X])
Y = np.column_stack([y == k for k in range(3)])
B = np.zeros((3, 3))
for _ in range(2000):
    gradient = X1.T @ (models.softmax(X1 @ B) - Y)
    gradient[1:] += B[1:]  # la pénalité
    B -= 3 * gradient / len(y)

tables.table(
    ["Espèce", "β₀", "Longueur", "Hauteur"],
    [[ESPECES[k], *B[:, k]] for k in range(3)],
    formats=".2f",
    caption="Coefficients du modèle multinomial",
)

# %% tags=["hide"]
assert np.allclose(B[1:].T, reference.coef_, atol=1e-5)
assert np.allclose(B[0], reference.intercept_, atol=1e-5)
assert np.allclose(B.sum(axis=1), 0)
contraste = B[1, 1] - B[1, 0]

# %% [markdown]
# Chaque ligne du tableau donne les coefficients du score d'une espèce. Un coefficient isolé ne s'interprète
# pas, car **seules comptent les différences entre classes** : ajouter un même nombre à toute une colonne de
# ce tableau décalerait les trois scores d'autant, sans changer aucune probabilité. Ici, chaque colonne a
# une somme nulle, aux arrondis près. D'autres outils, comme `MNLogit` de statsmodels, fixent à zéro les
# coefficients d'une classe de référence.
#
# Lisons donc une différence. Pour la longueur, l'écart entre le manchot à jugulaire et l'Adélie vaut
# {{ contraste:.2f }} par écart type. Comme celui-ci est de {{ ecarts[0]:.2f }} mm, cela fait
# {{ contraste / ecarts[0]:.2f }} par millimètre. Dans ce modèle pénalisé, à hauteur égale, un millimètre de plus multiplie le
# quotient $p_{\text{jugulaire}} / p_{\text{Adélie}}$ par
# $e^{ {{ contraste / ecarts[0]:.2f }} } = {{ np.exp(contraste / ecarts[0]):.1f }}$.
#
# Promenez maintenant un oiseau sur la carte, et comparez ce que disent les trois méthodes. La colonne
# « Voix » est celle du vote un contre un. Cherchez un bec qui reçoive deux probabilités supérieures à 0,5
# dans la colonne « Un contre tous ».

# %% tags=["hide-code"]
carte_softmax = carte("softmax", ENSEMBLE, "Les régions du softmax")


@explorable(
    longueur=slider("Longueur (mm)", 34, 58, step=1, value=44),
    hauteur=slider("Hauteur (mm)", 14, 20, step=1, value=17),
)
def promenade(longueur, hauteur):
    bec = np.array([longueur, hauteur])
    colonnes = (
        models.sigmoid(scores("reste", bec)),
        voix(bec),
        models.softmax(scores("softmax", bec)),
    )
    lignes = [
        *zip(ESPECES, *colonnes, strict=True),
        ("Total", *map(sum, colonnes)),
    ]
    return (
        [
            carte_softmax.add(charts.spot(longueur, hauteur)),
            tables.table(
                ["Espèce", "Un contre tous", "Voix", "Softmax"],
                lignes,
                formats=".2f",
                caption="Probabilités et voix",
            ),
        ],
        f"Le softmax répond « **{ESPECES[colonnes[2].argmax()]}** », avec une probabilité de "
        f"{number(colonnes[2].max(), '.2f')}.",
    )


promenade

# %% tags=["hide"]
coin = np.array([58, 14])
assert np.all(scores("reste", coin)[1:] > 0) and scores("reste", coin)[0] < 0
assert models.softmax(scores("softmax", coin)).max() > 0.9
assert np.linalg.norm(becs - coin, axis=1).min() > 2

# %% [markdown]
# Devant un bec très long et fin, le modèle des manchots à jugulaire et celui des papous répondent tous deux
# oui. Le softmax, lui, répartit toujours un total de 1 entre les espèces. Mais il ne peut pas
# répondre « aucune des trois » : en bas à droite, il reste sûr de lui alors qu'aucun oiseau mesuré n'a
# un tel bec.

# %% [markdown] tags=["exercise"]
# Écrivez le softmax d'une matrice `Z`, qui a une ligne par oiseau et une colonne par classe. Votre
# fonction doit rester juste même si certains scores sont voisins de 1 000 : leur exponentielle dépasse les
# capacités de l'ordinateur.
#
# ??? tip "Indice"
#     Retrancher un même nombre à tous les scores d'une ligne ne change pas ses probabilités. Lequel choisir ?
#
# ??? tip "Second indice"
#     `Z.max(axis=1, keepdims=True)` donne le maximum de chaque ligne, sous la forme d'une colonne.
#
# ??? success "Solution"
#     Une fois le maximum de la ligne retranché, toutes les exponentielles sont comprises entre 0 et 1, et l'une
#     vaut 1 : rien ne déborde, et la somme n'est jamais nulle.


# %% tags=["hide-code"]
def softmax(Z):
    """Les probabilités des classes, ligne par ligne."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def deborde(Z):
    with np.errstate(all="ignore"):
        return np.exp(Z) / np.exp(Z).sum(axis=1, keepdims=True)


def maximum_global(Z):
    with np.errstate(all="ignore"):
        E = np.exp(Z - Z.max())
        return E / E.sum(axis=1, keepdims=True)


def somme_globale(Z):
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum()


def autre_essai(hasard):
    forme = hasard.integers(1, 6), hasard.integers(2, 6)
    grands = hasard.random(forme) < hasard.choice([0, 0.5, 1])
    return ((hasard.integers(-30, 31, size=forme) + 10_000 * grands) / 10,)


exercises.code(
    "softmax",
    softmax,
    inputs=[
        (np.array([[2.0, 1, -1], [0, 0, 0]]),),
        (np.array([[1000.0, 999], [0, 1], [-3, 2]]),),
    ],
    draw=autre_essai,
    wrong=[
        (
            deborde,
            "La formule est juste, mais `np.exp(1000)` déborde. Retranchez d'abord le maximum de chaque ligne.",
        ),
        (
            maximum_global,
            "Avec le maximum de toute la matrice, certaines lignes donnent 0/0. Prenez celui de chaque ligne.",
        ),
        (
            somme_globale,
            "Chaque ligne doit avoir une somme de 1 : additionnez avec `axis=1, keepdims=True`.",
        ),
    ],
)

# %% [markdown]
# ## Avec scikit-learn
#
# Dès qu'il y a plus de deux classes, `LogisticRegression` ajuste le modèle multinomial. Les deux autres
# méthodes s'obtiennent en l'enveloppant dans un objet qui en fait autant de copies que nécessaire.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier

logistique = LogisticRegression(solver="newton-cholesky", tol=1e-10)
methodes = {
    "Un contre tous": OneVsRestClassifier(logistique),
    "Un contre un": OneVsOneClassifier(logistique),
    "Softmax": logistique,
}
logistique.fit(X, y)
print(logistique.coef_.round(2))
print(logistique.predict_proba(oiseau).round(2))

# %% tags=["hide"]
p_oiseau = logistique.predict_proba(oiseau)[0]
assert p_oiseau.argmax() == 1 and p_oiseau[1] < 0.6
souple = LogisticRegression(C=100, solver="newton-cholesky", tol=1e-10)
p_souple = souple.fit(X, y).predict_proba(oiseau)[0]
assert p_souple[1] > 0.9

# %% [markdown]
# `coef_` a une ligne par espèce, et l'on y retrouve nos coefficients. `predict_proba` donne une colonne
# par espèce, dans l'ordre de `classes_`. Voilà la réponse à notre question : l'oiseau est plutôt un manchot
# à jugulaire. Sa probabilité n'est que de {{ p_oiseau[1]:.2f }}, mais cette hésitation doit beaucoup à la
# pénalité, comme [avec deux espèces](frontiere.md). Avec `C=100`, soit une pénalité cent fois plus faible,
# elle monte à {{ p_souple[1]:.2f }}.
#
# Pour comparer les méthodes sur des oiseaux qu'elles n'ont pas vus, employons la
# [validation croisée](scikit-learn.md). Avec `cross_val_predict`, chaque oiseau est classé par un modèle
# ajusté sur les autres plis.

# %%
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

plis = StratifiedKFold(5, shuffle=True, random_state=0)
predit = {}
for nom, methode in methodes.items():
    chaine = make_pipeline(StandardScaler(), methode)
    predit[nom] = cross_val_predict(chaine, becs, y, cv=plis)
    print(f"{nom} : {np.sum(predit[nom] != y)} erreurs")

# %% tags=["hide"]
fautes = {nom: (d != y).sum() for nom, d in predit.items()}
assert abs(fautes["Un contre un"] - fautes["Softmax"]) <= 2
assert fautes["Un contre tous"] > max(
    fautes["Un contre un"], fautes["Softmax"]
)
for nom, cle in zip(methodes, ("reste", "duels", "softmax"), strict=True):
    assert np.array_equal(methodes[nom].fit(X, y).predict(X), decisions[cle])
assert not hasattr(methodes["Un contre un"], "predict_proba")
assert np.allclose(
    methodes["Un contre tous"].predict_proba(oiseau), p_seuls / p_seuls.sum()
)
s01, s02, s12 = scores("duels", indecis)
assert methodes["Un contre un"].predict(
    models.standardize([indecis], like=becs)
) == np.argmax([-s01 - s02, s01 - s12, s02 + s12])
rates_reste, rates_softmax = (
    cross_val_predict(make_pipeline(StandardScaler(), m), becs, y, cv=plis)
    != y
    for m in (OneVsRestClassifier(souple), souple)
)
retard = rates_reste.sum() - rates_softmax.sum()
assert 0 <= retard < (fautes["Un contre tous"] - fautes["Softmax"]) / 2
# Test du signe, sur les oiseaux qu'une seule des deux méthodes classe bien.
assert retard < 2 * np.sqrt(np.sum(rates_reste != rates_softmax))
assert [len(methodes[nom].estimators_) for nom in list(methodes)[:2]] == [
    3,
    3,
]

# %% [markdown]
# Ici, le softmax et le vote se valent, et la méthode un contre tous fait un peu moins bien. Son retard
# tient en partie à la pénalité : avec `C=100`, elle commet {{ rates_reste.sum() }} erreurs et le softmax
# {{ rates_softmax.sum() }}, un écart trop petit pour les départager.
#
# Pour une régression logistique, commencez par le softmax : un seul ajustement donne des probabilités
# cohérentes entre elles. Les deux autres méthodes ont l'avantage de s'appliquer à d'autres
# classifieurs binaires.
#
# Les trois méthodes supposent que chaque ligne appartient à une classe et à une seule. Si un film peut être à la
# fois une comédie et un policier, ajustez un modèle par genre, chacun avec son seuil. Et si les classes
# sont ordonnées, comme « léger, modéré, grave », la régression logistique ordinale tire parti de cet
# ordre, que nous avons ignoré.

# %% [markdown] tags=["exercise"]
# Vous voulez reconnaître les dix chiffres manuscrits, avec 500 images de chacun. Combien de modèles la
# méthode un contre un ajuste-t-elle, et sur combien d'images chacun ? Combien de modèles faut-il pour
# les deux autres méthodes ?
#
# ??? tip "Indice"
#     Le duel de 3 contre 8 est aussi celui de 8 contre 3, et il ne voit aucun autre chiffre.
#
# ??? success "Solution"
#     Il y a $10 \times 9 / 2 = {{ 10 * 9 // 2 }}$ duels, chacun sur {{ 2 * 500 }} images. La méthode un
#     contre tous ajuste 10 modèles, et le softmax un seul, à chaque fois sur les {{ 10 * 500 }} images. Les duels sont donc
#     nombreux, mais petits.

# %% tags=["hide-code"]
N, IMAGES = 10, 500
nombre_de_duels = len(list(combinations(range(N), 2)))
exercises.numeric(
    "dix-chiffres",
    exercises.step(
        "Modèles en un contre un",
        nombre_de_duels,
        wrong=[
            (N * (N - 1), "Vous avez compté chaque duel deux fois."),
            (N, "Il y a un modèle par paire de classes, et non par classe."),
        ],
    ),
    exercises.step(
        "Images par duel",
        2 * IMAGES,
        wrong=[
            (
                N * IMAGES,
                "Un duel ne voit que les images de ses deux chiffres.",
            ),
            (IMAGES, "Il faut les images des deux chiffres."),
        ],
    ),
    exercises.step(
        "Modèles en un contre tous",
        N,
        wrong=[
            (N - 1, "Chaque classe a besoin de son score, même la dernière.")
        ],
    ),
    exercises.step(
        "Modèles avec le softmax",
        1,
        wrong=[
            (
                N,
                "Il y a dix scores, mais ils sont ajustés ensemble, sur une seule vraisemblance.",
            )
        ],
    ),
)

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Croire que ces méthodes demandent autant de modèles les unes que les autres. Il en faut $N$ en un
#     contre tous, $N(N - 1)/2$ en un contre un, et un seul avec le softmax. Avec trois classes, la
#     différence ne se voit pas : on compte trois modèles, trois duels et trois lignes de coefficients. Mais
#     les lignes du softmax sont estimées ensemble, et ne forment qu'un modèle.
#
# ## Juger un modèle à trois classes
#
# La matrice de confusion a maintenant trois lignes, pour la réalité, et trois colonnes, pour la
# prédiction. Voici celle du softmax.

# %%
from sklearn.metrics import classification_report, confusion_matrix

M = confusion_matrix(y, predit["Softmax"])
tables.matrix(M, ESPECES, caption="Softmax, en validation croisée")

# %% tags=["hide"]
justes = np.diag(M)
rappels, precisions = justes / M.sum(axis=1), justes / M.sum(axis=0)
exactitude = justes.sum() / M.sum()
assert M[0, 2] == M[2, 0] == 0
assert rappels.argmin() == M.sum(axis=1).argmin() == 1

# %% [markdown]
# La diagonale compte les {{ justes.sum() }} réponses justes, soit une exactitude de
# {{ exactitude:.1% }}. Les autres cases disent qui est pris pour qui : Adélie et papous ne sont jamais
# confondus, et toutes les erreurs concernent le manchot à jugulaire.
#
# Pour parler de rappel et de précision, chaque espèce devient à son tour la classe positive. Sur la
# ligne des manchots à jugulaire, {{ justes[1] }} oiseaux sur {{ M[1].sum() }} sont reconnus : le rappel
# vaut {{ rappels[1]:.1% }}. Dans leur colonne, {{ justes[1] }} prédictions sur {{ M[:, 1].sum() }} sont
# justes : la précision vaut {{ precisions[1]:.1% }}. scikit-learn fait ce calcul pour chaque classe.

# %%
print(
    classification_report(
        y, predit["Softmax"], target_names=ESPECES, digits=3
    )
)

# %% tags=["hide"]
from sklearn.metrics import precision_recall_fscore_support


def moyenne(genre):
    return precision_recall_fscore_support(
        y, predit["Softmax"], average=genre
    )[:3]


assert np.allclose(moyenne("micro"), exactitude)
assert np.isclose(moyenne("macro")[1], rappels.mean())
assert rappels.mean() < exactitude

# %% [markdown]
# La dernière colonne, `support`, donne l'effectif réel de chaque espèce. Les dernières lignes résument les trois
# classes en un seul nombre, ce qui peut se faire de plusieurs façons.
#
# - La **moyenne macro**, `macro avg`, est la moyenne simple des valeurs par classe. Chaque espèce pèse autant,
#   même si elle est rare. Le rappel macro vaut {{ rappels.mean():.1% }}.
# - La **moyenne micro** additionne d'abord les VP, les FP et les FN de toutes les classes, puis calcule la mesure.
#   Chaque oiseau pèse autant. Or toute erreur est à la fois un faux négatif pour la vraie espèce et un faux positif
#   pour l'espèce prédite : il y a autant de FP que de FN. Précision, rappel et F1 micro sont donc tous
#   égaux à l'exactitude, {{ exactitude:.1% }},
#   et scikit-learn n'affiche que celle-ci, sous le nom `accuracy`.
# - La moyenne pondérée, `weighted avg`, donne à chaque classe un poids proportionnel à son effectif.
#
# Le rappel macro est ici inférieur au rappel micro, parce que l'espèce la plus rare est aussi la moins bien
# reconnue. Si les classes rares vous importent, fiez-vous plutôt à la moyenne macro. Dans `recall_score` ou
# `f1_score`, on fait ce choix avec `average="macro"` ou `average="micro"`.

# %% tags=["hide"]
tri = np.array([[88, 2, 0], [3, 3, 0], [2, 1, 1]])
rappels_tri = np.diag(tri) / tri.sum(axis=1)
micro_tri = np.trace(tri) / tri.sum()

# %% [markdown] tags=["exercise"]
# Un service d'urgences trie ses patients en trois classes. La réalité est en lignes et la prédiction en
# colonnes. Calculez le rappel micro, puis le rappel macro.
#
# | Réalité | Bénin | Sérieux | Vital |
# |---|--:|--:|--:|
# | Bénin | {{ tri[0, 0] }} | {{ tri[0, 1] }} | {{ tri[0, 2] }} |
# | Sérieux | {{ tri[1, 0] }} | {{ tri[1, 1] }} | {{ tri[1, 2] }} |
# | Vital | {{ tri[2, 0] }} | {{ tri[2, 1] }} | {{ tri[2, 2] }} |
#
# ??? tip "Indice"
#     Le rappel d'une classe est sa case diagonale, divisée par le total de sa ligne.
#
# ??? success "Solution"
#     Le rappel micro est l'exactitude : {{ np.trace(tri) }} patients sur {{ tri.sum() }}, soit
#     {{ micro_tri:.1% }}. Les rappels des trois classes valent {{ rappels_tri[0]:.1% }},
#     {{ rappels_tri[1]:.1% }} et {{ rappels_tri[2]:.1% }}, dont la moyenne est
#     {{ rappels_tri.mean():.1% }}. Le rappel micro rassure, alors que la plupart des urgences vitales sont
#     manquées.

# %% tags=["hide-code"]
exercises.numeric(
    "macro-micro",
    exercises.step(
        "Rappel micro",
        micro_tri,
        digits=1,
        percent=True,
        wrong=[
            (
                rappels_tri.mean(),
                "C'est la moyenne macro. La moyenne micro additionne les effectifs avant de diviser.",
            ),
            (rappels_tri[0], "C'est le rappel des seuls cas bénins."),
        ],
    ),
    exercises.step(
        "Rappel macro",
        rappels_tri.mean(),
        digits=1,
        percent=True,
        wrong=[
            (
                micro_tri,
                "Vous avez pondéré les classes par leur effectif. Ici, chacune compte pour un tiers.",
            ),
            (
                (np.diag(tri) / tri.sum(axis=0)).mean(),
                "C'est la précision macro. Divisez par les totaux des lignes.",
            ),
        ],
    ),
)

# %% [markdown]
# ## À retenir
#
# - La méthode un contre tous ajuste $N$ modèles et retient le score le plus élevé. Ses probabilités brutes n'ont en général pas pour
#   somme 1.
# - La méthode un contre un ajuste $N(N - 1)/2$ modèles et les fait voter. Des égalités sont possibles.
# - Le softmax est un seul modèle, dont les probabilités ont pour somme 1. Seules les différences entre les
#   coefficients de deux classes s'interprètent.
# - La moyenne macro donne le même poids à chaque classe, la moyenne micro à chaque ligne. Regardez toujours aussi
#   la matrice.
#
# Le [TP sur les manchots](tp-manchots.md) reprend ce problème avec toutes les mesures disponibles.

# ---
# givens: [0.5, 0.1, 0.2, 0.3, 0.35, 0.4, 0.8, 0.9, 95 %, 2.5 %, 1 %, 50 %]
# ---

# %% [markdown]
# # La courbe ROC et l'AUC
#
# *Objectif : juger un modèle sur tous les seuils à la fois, et savoir ce que l'AUC mesure ou ne mesure pas.
# Prérequis : la [matrice de confusion](confusion.md) et le [seuil](seuil.md).*
#
# Une banque hésite entre deux modèles, mais n'a pas encore choisi son seuil. Comparer leurs matrices de
# confusion à 0,5 ne l'avance guère : à un autre seuil, le verdict pourrait s'inverser. Elle pose donc une
# autre question. Si l'on range les clients du plus risqué au moins risqué, quel modèle place le mieux les
# futurs défauts en tête de liste ?
#
# ## Construire la courbe
#
# Commençons par neuf clients imaginaires. Quatre ont fait défaut : ce sont les positifs, codés 1 dans `y`. Un
# modèle a donné à chacun une probabilité `p`, et nous les avons rangés du plus risqué au moins risqué. C'est
# cet ordre que nous appellerons le **classement** du modèle.

# %%
import numpy as np

from logitlab import charts, datasets, metrics, models, tables

y = np.array([1, 1, 0, 1, 0, 0, 1, 0, 0])
p = np.array([0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.4, 0.2, 0.1])

# %% [markdown]
# Plaçons le seuil si haut que personne n'est signalé, puis abaissons-le d'une probabilité à la suivante. À
# chaque étape, portons un point : en abscisse le taux de faux positifs, en ordonnée le rappel. Avant
# d'appuyer sur « Suivant », essayez de prévoir dans quelle direction le point va partir.

# %% tags=["hide-code"]
from frenchtext import number
from logitlab import curves, exercises
from logitlab.explore import explorable, slider, steps
from logitlab.figures import ranking

petite = curves.roc(y, p)
etapes = [metrics.confusion(y, p, threshold=s) for s in petite.thresholds]
MOUVEMENTS = {
    (0, 0): "Personne n'est signalé : la courbe part de l'origine.",
    (1, 0): "Un positif franchit le seuil : la courbe **monte**.",
    (0, 1): "Un négatif franchit le seuil : la courbe **va à droite**.",
    (
        1,
        1,
    ): "Un positif et un négatif sont ex æquo : la courbe part **en biais**.",
}


@explorable(etape=steps("Seuil", [number(s) for s in petite.thresholds]))
def construction(etape):
    m, avant = etapes[etape], etapes[max(etape - 1, 0)]
    return (
        ranking.flagged_scores(y, p, m.threshold),
        ranking.roc_so_far(y, p, etape),
        f"{MOUVEMENTS[m.tp - avant.tp, m.fp - avant.fp]} Rappel : {m.tp}/{m.tp + m.fn}. "
        f"Taux de faux positifs : {m.fp}/{m.fp + m.tn}.",
    )


construction

# %% [markdown]
# Vous venez de tracer la **courbe ROC** (*receiver operating characteristic*, un nom hérité de la détection
# des signaux radar). Avec $n_1$ positifs et $n_0$ négatifs, chaque positif rencontré la fait monter de
# $1/n_1$, et chaque négatif la fait avancer de $1/n_0$. Deux clients ex æquo, qui ont la même probabilité,
# franchissent le seuil ensemble : s'ils sont de classes différentes, le segment est oblique. La courbe va
# toujours de $(0, 0)$, où personne n'est signalé, à $(1, 1)$, où tout le monde l'est.
#
# Un modèle parfait rencontre tous les positifs d'abord : sa courbe monte jusqu'au coin supérieur gauche avant
# de tourner. Un modèle qui range les clients au hasard signale en moyenne la même part de chaque classe : sa
# courbe suit la diagonale.
#
# Revenons aux deux modèles de la banque : l'un utilise le revenu et le solde, l'autre le revenu seul. Traçons
# leurs courbes sur notre échantillon de données simulées. La classe positive est le défaut, et les modèles
# sont jugés sur leurs lignes d'ajustement.

# %%
X, defaut = datasets.load("default_sample", ["income", "balance"])
modele = models.fit(X, defaut)
risque = modele.probability(X)

revenu = X[:, 0]
risque_revenu = models.fit(revenu, defaut).probability(revenu)
risques = {"Revenu et solde": risque, "Revenu seul": risque_revenu}
charts.roc(defaut, risques)


# %% tags=["hide"]
def rappel_a(probabilites, taux):
    courbe = curves.roc(defaut, probabilites)
    return courbe.recall[courbe.false_positive_rate <= taux].max()


assert (len(y), y.sum()) == (9, 4)
assert all(
    rappel_a(risque, taux) >= rappel_a(risque_revenu, taux)
    for taux in np.arange(501) / 500
)
assert np.sum(p[y == 1] >= p[y == 0].max()) == 2 and np.all(np.diff(p) <= 0)
paires = int(y.sum() * (y == 0).sum())
gagnees = int(np.sum(p[y == 1][:, None] > p[y == 0]))
assert np.sum(p[y == 1][:, None] == p[y == 0]) == 1
assert np.isclose(metrics.auc(y, p), (gagnees + 0.5) / paires)

# %% [markdown]
# Supposons que la banque accepte de déranger un bon payeur sur dix. À l'abscisse 0,1, on lit qu'elle retrouve
# {{ rappel_a(risque, 0.1):.0% }} des défauts avec le revenu et le solde, contre
# {{ rappel_a(risque_revenu, 0.1):.0% }} avec le revenu seul. La première courbe ne passe jamais sous la
# seconde : sur ces données, la banque peut choisir le premier modèle sans connaître encore son seuil ni ses
# coûts. Quand deux courbes se croisent, au contraire, le meilleur modèle dépend du taux de faux positifs que
# l'on accepte.
#
# ## L'aire sous la courbe
#
# Pour résumer la courbe en un nombre, on mesure l'aire située au-dessous, l'**AUC** (*area under the curve*).
# Elle vaut 1 pour un classement parfait et 0,5 pour la diagonale. Pour comprendre ce qu'elle compte, revenons
# à nos neuf clients.

# %% tags=["hide-code"]
ranking.pairs_under_roc(y, p)

# %% [markdown]
# Chaque rangée du quadrillage correspond à un positif, celui qui a fait monter la courbe à cet endroit, et
# chaque colonne à un négatif. Une case représente donc une **paire** formée d'un positif et d'un négatif, et
# l'on compte $n_1 n_0 = {{ paires }}$ paires en tout.
#
# Regardez la première colonne, celle du négatif de probabilité {{ p[y == 0].max():.1f }}. Quand le seuil
# l'atteint, la courbe est déjà montée de deux rangées, car deux positifs le devancent : deux cases sont sous
# la courbe. Le même raisonnement vaut pour les autres colonnes. Une case est sous la courbe lorsque sa paire
# est bien rangée, le positif ayant une probabilité plus haute que le négatif.
#
# C'est le cas de {{ gagnees }} cases, et celle des ex æquo compte pour moitié. L'aire vaut donc
# ${{ gagnees + 0.5:.1f }}/{{ paires }} = {{ metrics.auc(y, p):.3f }}$. Le raisonnement est général : si $p_+$
# et $p_-$ sont les probabilités annoncées pour un positif et un négatif tirés au hasard,
#
# $$\mathrm{AUC} = P(p_+ > p_-) + \tfrac{1}{2}\, P(p_+ = p_-).$$
#
# **L'AUC est la probabilité de ranger dans le bon ordre un positif et un négatif tirés au hasard**, les
# égalités se jouant à pile ou face. Si vous rencontrez un jour le test de Mann-Whitney, vous verrez qu'il
# compte les mêmes paires.
#
# Seul l'ordre compte. Remplacez les probabilités par les scores $z$, ou par n'importe quelle fonction
# strictement croissante de $p$ : ni la courbe ni l'aire ne bougent. Renversez l'ordre, et l'aire devient
# $1 - \mathrm{AUC}$.

# %% tags=["hide"]
auc, auc_revenu = (metrics.auc(defaut, r) for r in risques.values())
assert np.isclose(metrics.auc(defaut, modele.score(X)), auc)
assert np.isclose(metrics.auc(defaut, -risque), 1 - auc)

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui calcule l'AUC en comparant toutes les paires, sans tracer de courbe. `y` est un
# tableau NumPy de 0 et de 1, où figurent les deux classes, et `p` le tableau des probabilités. Une paire
# à égalité compte pour moitié.
#
# ??? tip "Indice"
#     Séparez `p[y == 1]` et `p[y == 0]`. Deux boucles suffisent ensuite à parcourir les paires.
#
# ??? tip "Second indice"
#     Sans boucle, `p[y == 1][:, None] - p[y == 0]` est le tableau de toutes les différences, avec une ligne
#     par positif et une colonne par négatif.
#
# ??? success "Solution"
#     Une paire bien rangée rapporte un point, une égalité un demi-point, et l'on fait la moyenne.


# %% tags=["hide-code"]
def auc_par_paires(y, p):
    """La part des paires (positif, négatif) rangées dans le bon ordre."""
    ecarts = p[y == 1][:, None] - p[y == 0]
    return np.mean(ecarts > 0) + np.mean(ecarts == 0) / 2


def egalites_perdues(y, p):
    return np.mean(p[y == 1][:, None] > p[y == 0])


def egalites_gagnees(y, p):
    return np.mean(p[y == 1][:, None] >= p[y == 0])


def ordre_inverse(y, p):
    ecarts = p[y == 1][:, None] - p[y == 0]
    return np.mean(ecarts < 0) + np.mean(ecarts == 0) / 2


def sans_diviser(y, p):
    ecarts = p[y == 1][:, None] - p[y == 0]
    return np.sum(ecarts > 0) + np.sum(ecarts == 0) / 2


def autre_essai(hasard):
    n = hasard.integers(6, 13)
    y = hasard.permutation(np.arange(n) < hasard.integers(2, n - 1)).astype(
        int
    )
    return y, hasard.integers(1, 10, size=n) / 10


exercises.code(
    "auc-par-paires",
    auc_par_paires,
    inputs=[
        (np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.4, 0.8])),
        (y, p),
        (np.array([1, 0, 0]), np.array([0.5, 0.5, 0.5])),
    ],
    draw=autre_essai,
    wrong=[
        (
            egalites_perdues,
            "Vous comptez les égalités comme des erreurs. Elles valent un demi-point.",
        ),
        (
            egalites_gagnees,
            "Vous comptez les égalités comme des réussites. Elles ne valent qu'un demi-point.",
        ),
        (
            ordre_inverse,
            "Vous comptez les paires mal rangées. C'est le positif qui doit avoir la plus haute probabilité.",
        ),
        (sans_diviser, "Il reste à diviser par le nombre de paires."),
    ],
)

# %% [markdown]
# ## Quelle marge d'erreur ?
#
# Avec d'autres clients, l'AUC serait un peu différente. Le ***bootstrap*** permet d'estimer de combien. On
# tire au hasard, avec remise, autant de défauts et autant de bons payeurs qu'en contient l'échantillon :
# certains sortent plusieurs fois, d'autres jamais. On calcule l'AUC de ce nouvel échantillon, et l'on
# recommence mille fois. En écartant les 2,5 % de valeurs les plus basses et les 2,5 % les plus hautes, on
# obtient un intervalle de confiance à 95 %. C'est ce que fait `metrics.auc_interval`.

# %%
lignes = []
for nom, r in risques.items():
    bas, haut = metrics.auc_interval(defaut, r, draws=1000, seed=0)
    lignes.append([nom, metrics.auc(defaut, r), bas, haut])

tables.table(
    ["Modèle", "AUC", "De", "À"],
    lignes,
    formats=["", ".4f", ".3f", ".3f"],
    caption="AUC et intervalle à 95 %",
)

# %% tags=["hide"]
from logitlab import validation

auc_croisee = metrics.auc(defaut, validation.cross_probabilities(X, defaut))
assert lignes[0][2] > 0.9 and lignes[1][2] < 0.5 < lignes[1][3]
assert 0 < auc - auc_croisee < 0.005

# %% [markdown]
# Avec le revenu et le solde, l'AUC vaut **{{ auc:.4f }}** : sur cent paires, environ {{ 100 * auc:.0f }} sont
# bien rangées. Avec le revenu seul, elle vaut **{{ auc_revenu:.4f }}**, et son intervalle contient 0,5 : rien
# ne prouve que ce modèle fasse mieux que le hasard. La largeur des intervalles montre aussi qu'il serait vain
# de commenter la quatrième décimale. Pour départager deux modèles plus proches, ne regardez pas si leurs
# intervalles se chevauchent : comme ils sont jugés sur les mêmes clients, calculez à chaque tirage la
# différence de leurs AUC, et prenez l'intervalle de cette différence.
#
# Le modèle reste le même d'un tirage à l'autre, et il est toujours jugé sur ses lignes d'ajustement, ce qui
# le flatte. Les intervalles ne corrigent pas cet optimisme, qui reste faible avec si peu de coefficients : en
# validation croisée, où chaque client est prédit par un modèle ajusté sans lui, l'AUC du modèle à deux
# variables vaut encore {{ auc_croisee:.3f }}.
#
# ## Avec scikit-learn
#
# `roc_curve` prend les classes réelles et les probabilités, et renvoie trois tableaux : les taux de faux
# positifs, les rappels et les seuils. Voici ceux de nos neuf clients, une ligne par point.

# %%
from sklearn.metrics import roc_auc_score, roc_curve

tfp, rappel, seuils = roc_curve(y, p, drop_intermediate=False)
print("seuil   TFP  rappel")
for s, a, b in zip(seuils, tfp, rappel, strict=True):
    print(f"{s:5.1f} {a:5.2f} {b:7.2f}")

# %% [markdown]
# Vous reconnaissez les étapes du début. Le premier seuil, `inf`, est infini. Ce n'est pas une anomalie :
# comme on signale les cas où $p \geq s$, il faut un seuil supérieur à toutes les probabilités pour obtenir le
# point $(0, 0)$. Pensez à écarter cette valeur avant de faire des calculs sur les seuils. Sans
# `drop_intermediate=False`, la fonction omettrait certains points qui ne changent pas le tracé.
#
# L'aire se calcule avec `roc_auc_score`. Réajustons notre modèle avec [scikit-learn](scikit-learn.md), un
# très grand `C` neutralisant la pénalité, et passons à cette fonction trois entrées qu'elle accepte sans
# protester. Une seule est la bonne : laquelle ?

# %%
from sklearn.linear_model import LogisticRegression

logistique = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10)
logistique.fit(X, defaut)

entrees = {
    "predict_proba(X)[:, 1]": logistique.predict_proba(X)[:, 1],
    "predict_proba(X)[:, 0]": logistique.predict_proba(X)[:, 0],
    "predict(X)": logistique.predict(X),
}
for nom, valeurs in entrees.items():
    print(f"{nom:23} {roc_auc_score(defaut, valeurs):.4f}")

# %% tags=["hide"]
aires = [roc_auc_score(defaut, valeurs) for valeurs in entrees.values()]
assert np.allclose(
    aires, [auc, 1 - auc, metrics.confusion(defaut, risque).balanced_accuracy]
)
assert np.array_equal(seuils, petite.thresholds) and np.isinf(seuils[0])
assert np.allclose([tfp, rappel], petite[:2])
assert len(roc_curve(y, p)[2]) < len(seuils)

six_y = np.array([0, 0, 0, 1, 1, 1])
six_p = np.array([0.1, 0.2, 0.3, 0.35, 0.4, 0.8])
six = metrics.confusion(six_y, six_p, threshold=0.9)
assert six_p[six_y == 1].min() > six_p[six_y == 0].max()
assert six.tp + six.fp == 0

# %% [markdown]
# La première ligne est la bonne. `predict_proba` renvoie une colonne par classe, dans l'ordre de
# `logistique.classes_`, et c'est celle de la classe positive qu'il faut prendre.
#
# !!! warning "Erreur fréquente"
#     Avec la colonne 0, l'ordre est renversé, et l'on obtient $1 - \mathrm{AUC}$. Devant une AUC très
#     inférieure à 0,5, cherchez d'abord une classe ou une colonne échangée.
#
#     Avec `predict(X)`, l'erreur est plus sournoise, car {{ aires[2]:.4f }} est un résultat plausible. Or des
#     décisions 0 ou 1 ne disent plus lequel de deux clients signalés est le plus risqué. La « courbe » n'a
#     plus qu'un point entre ses deux extrémités, et son aire est la moyenne du rappel et de la spécificité au
#     seuil de 0,5.

# %% [markdown] tags=["exercise"]
# Un modèle donne les probabilités suivantes à six cas. La classe positive est 1.
#
# | Classe réelle | Probabilités |
# |---|---|
# | 0 | 0,1 ; 0,2 ; 0,3 |
# | 1 | 0,35 ; 0,4 ; 0,8 |
#
# Calculez son AUC, puis son rappel et sa précision au seuil de 0,9. Si l'une de ces mesures n'est pas
# définie, écrivez « non défini ».
#
# ??? tip "Indice"
#     L'AUC ne demande aucun seuil. Parmi les neuf paires formées d'un positif et d'un négatif, combien sont
#     dans le bon ordre ?
#
# ??? tip "Second indice"
#     Au seuil de 0,9, écrivez VP, FP et FN, puis regardez le dénominateur de chaque mesure.
#
# ??? success "Solution"
#     Le plus bas des positifs dépasse le plus haut des négatifs. Toutes les paires sont bien rangées, et l'AUC
#     vaut {{ metrics.auc(six_y, six_p):.0f }}, même si deux positifs sont sous 0,5.
#
#     Au seuil de 0,9, personne n'est signalé. Le rappel vaut ${{ six.tp }}/{{ six.fn }} = {{ six.recall:.0f }}$,
#     et la précision 0/0 : la réponse est « {{ six.precision:.3f }} ». Un classement parfait ne protège pas d'un
#     seuil mal choisi.

# %% tags=["hide-code"]
exercises.numeric(
    "six-scores",
    exercises.step(
        "AUC",
        metrics.auc(six_y, six_p),
        digits=3,
        wrong=[
            (
                metrics.auc(six_y, six_p >= 0.5),
                "C'est l'aire obtenue avec les décisions prises au seuil de 0,5. L'AUC se calcule sur les probabilités, dont elle compare l'ordre.",
            ),
            (
                metrics.auc(six_y, 1 - six_p),
                "Vous avez renversé l'ordre, comme avec la mauvaise colonne de `predict_proba`, celle de la classe 0. Une paire est bien rangée quand le positif a la plus haute probabilité.",
            ),
            (
                metrics.auc(six_y, six_p >= 0.9),
                "C'est l'aire obtenue avec les décisions prises au seuil de 0,9. L'AUC ne dépend d'aucun seuil.",
            ),
        ],
    ),
    exercises.step(
        "Rappel au seuil de 0,9",
        six.recall,
        digits=3,
        wrong=[
            (
                np.nan,
                "Le dénominateur du rappel est le nombre de cas réellement positifs. Il n'est pas nul.",
            ),
            (
                metrics.confusion(six_y, six_p).recall,
                "C'est le rappel au seuil de 0,5.",
            ),
        ],
    ),
    exercises.step(
        "Précision au seuil de 0,9",
        six.precision,
        digits=3,
        wrong=[
            (
                0,
                "Une précision nulle voudrait dire qu'il y a des alertes, et qu'elles sont toutes fausses. Combien y en a-t-il ?",
            ),
            (
                1,
                "Il n'y a pas de fausse alerte, mais y en a-t-il une vraie ? Regardez le dénominateur.",
            ),
        ],
    ),
)

# %% [markdown] tags=["exercise"]
# Un collègue s'étonne que `seuils[0]` vaille `inf`, et veut le remplacer par 1, puisqu'une probabilité ne
# dépasse jamais 1. Dans quel cas un seuil de 1 ne donnerait-il pas le premier point de la courbe ?
#
# ??? tip "Indice"
#     Au premier point, personne n'est signalé. Relisez la règle de décision.
#
# ??? success "Solution"
#     Un cas est signalé quand $p \geq s$. Si un modèle annonce exactement 1, ce qui arrive par arrondi, le seuil
#     1 signale déjà ce cas. Seul un seuil infini convient à tous les scores, y compris aux scores $z$, que
#     `roc_curve` accepte aussi.

# %% tags=["hide-code"]
exercises.choice(
    "premier-seuil",
    right=[
        (
            "Quand l'une des probabilités vaut exactement 1.",
            "Ce cas serait signalé au seuil 1, alors que le premier point ne signale personne.",
        )
    ],
    wrong=[
        (
            "Quand l'une des probabilités vaut exactement 0.",
            "Ce cas n'est signalé qu'au dernier point de la courbe, celui où tout le monde l'est.",
        ),
        (
            "Quand l'ajustement du modèle n'a pas convergé.",
            "Le seuil infini ne vient pas du modèle : `roc_curve` l'ajoute toujours, pour partir de l'origine.",
        ),
        (
            "Quand les deux classes ont des effectifs différents.",
            "Les effectifs fixent la taille des pas de la courbe, et non son point de départ.",
        ),
    ],
)

# %% [markdown]
# ## Ce que l'AUC ne dit pas
#
# Quittons l'échantillon, où les défauts sont surreprésentés. Ajustons un nouveau modèle sur toute la
# clientèle, avec le revenu, le solde et le statut d'étudiant, et jugeons-le sur ces mêmes lignes.

# %%
variables = ["income", "balance", "student"]
X_tous, defaut_tous = datasets.load("default", variables)
risque_tous = models.fit(X_tous, defaut_tous).probability(X_tous)

print(f"AUC : {roc_auc_score(defaut_tous, risque_tous):.4f}")
matrice = metrics.confusion(defaut_tous, risque_tous, threshold=0.5)
matrice

# %% tags=["hide"]
auc_tous = metrics.auc(defaut_tous, risque_tous)
seuil_large = np.sort(risque_tous[defaut_tous == 1])[defaut_tous.sum() // 10]
large = metrics.confusion(defaut_tous, risque_tous, threshold=seuil_large)
assert matrice.false_negative_rate > 2 / 3
assert np.all(risque_tous < modele.probability(X_tous[:, :2]))
assert round(large.recall, 2) == 0.9 and large.fp > 3 * large.tp

# %% [markdown]
# L'AUC est excellente, **{{ auc_tous:.4f }}**. Pourtant, au seuil de 0,5, le rappel n'est que de
# **{{ matrice.recall:.1% }}** : plus de deux défauts sur trois échappent à la banque. Il n'y a là aucune
# contradiction. Les défauts sont bien placés dans la liste, mais ils sont si rares que la plupart reçoivent
# une probabilité inférieure à 0,5. L'AUC juge l'ordre, et non la décision.
#
# Le modèle de l'échantillon, lui, gardait son rappel sur toute la clientèle, parce que nous ne l'avions pas
# réajusté. Celui-ci a appris la rareté des défauts, et annonce des probabilités plus basses.
#
# Abaissons donc son seuil jusqu'à retrouver neuf défauts sur dix. Le taux de faux positifs n'est alors que de
# {{ large.false_positive_rate:.0% }}, ce qui donne un beau point sur la courbe ROC. Mais ce taux porte sur
# {{ large.fp + large.tn }} bons payeurs : il représente {{ large.fp }} fausses alertes, pour {{ large.tp }}
# vraies.
#
# ## La courbe précision-rappel
#
# Pour voir ce que valent les alertes, on balaie les mêmes seuils en portant cette fois la précision en
# fonction du rappel.

# %%
from sklearn.metrics import average_precision_score

moyenne = average_precision_score(defaut_tous, risque_tous)
print(f"Précision moyenne : {moyenne:.3f}")
charts.precision_recall(defaut_tous, risque_tous, threshold=0.5)

# %% [markdown]
# Le point marque le seuil de 0,5, et le coin idéal est cette fois en haut à droite. La courbe est en dents de
# scie : chaque fausse alerte fait baisser la précision, et le défaut suivant la fait remonter. À gauche, elle
# repose sur une poignée de clients, d'où ses grands écarts. À droite, elle descend jusqu'à la prévalence,
# tracée en pointillé : c'est la précision obtenue en signalant tout le monde. Dans scikit-learn,
# `precision_recall_curve` fournit les points de cette courbe. Elle en ajoute un, de rappel 0 et de
# précision 1, qui ne correspond à aucun seuil : c'est une convention de tracé.
#
# On la résume par la **précision moyenne** (*average precision*, AP). Parcourez la liste en partant du client
# le plus risqué. À chaque positif rencontré, notez la précision, c'est-à-dire la part des positifs parmi les
# clients déjà vus, lui compris. Faites enfin la moyenne de ces nombres.
#
# La formule générale tient compte des ex æquo. En notant $P_k$ et $R_k$ la précision et le rappel au $k$-ième
# seuil, du plus haut au plus bas, et en posant $R_0 = 0$,
#
# $$\mathrm{AP} = \sum_k (R_k - R_{k-1})\, P_k.$$
#
# Sans ex æquo, $R_k - R_{k-1}$ vaut $1/n_1$ quand on rencontre un positif, et zéro sinon : on retrouve bien
# notre moyenne. Ici, elle vaut {{ moyenne:.3f }}. Son repère n'est pas celui de l'AUC : un classement au
# hasard obtiendrait à peu près la prévalence, {{ defaut_tous.mean():.3f }}.

# %% tags=["hide"]
from sklearn.metrics import precision_recall_curve

precisions, rappels, coupures = precision_recall_curve(y, p)
assert (precisions[-1], rappels[-1]) == (1, 0)
assert len(coupures) == len(rappels) - 1
au_hasard = np.random.RandomState(0).rand(len(defaut_tous))
assert (
    abs(
        metrics.average_precision(defaut_tous, au_hasard) - defaut_tous.mean()
    )
    < 0.01
)
assert np.isclose(
    ranking.precision_recall_at(
        defaut_tous, risque_tous, defaut_tous.mean()
    ).average_precision,
    moyenne,
)
liste_y, liste_p = np.array([0, 1, 1, 0, 0, 0]), np.arange(6, 0, -1)
liste_auc = metrics.auc(liste_y, liste_p)
liste_ap = metrics.average_precision(liste_y, liste_p)
assert np.allclose([liste_auc, liste_ap], [6 / 8, (1 / 2 + 2 / 3) / 2])

# %% [markdown] tags=["exercise"]
# Six dossiers sont rangés du plus risqué au moins risqué, sans ex æquo. Seuls le deuxième et le troisième sont
# des défauts. Calculez l'AUC et la précision moyenne de ce classement.
#
# ??? tip "Indice"
#     Pour l'AUC, comptez les bons payeurs rangés après chaque défaut. Pour la précision moyenne, arrêtez-vous
#     à chaque défaut, et calculez la part des défauts parmi les dossiers déjà vus, lui compris.
#
# ??? success "Solution"
#     Chacun des deux défauts devance trois des quatre bons payeurs : l'AUC vaut $6/8 = {{ liste_auc:.3f }}$. La
#     précision vaut $1/2$ au premier défaut et $2/3$ au second, soit {{ liste_ap:.3f }} en moyenne. La fausse
#     alerte placée en tête de liste pèse sur toutes les précisions.

# %% tags=["hide-code"]
exercises.numeric(
    "precision-moyenne",
    exercises.step(
        "AUC",
        liste_auc,
        digits=3,
        wrong=[
            (1 - liste_auc, "Vous avez compté les paires mal rangées."),
            (
                6 / 15,
                "Ne comptez que les paires formées d'un défaut et d'un bon payeur.",
            ),
        ],
    ),
    exercises.step(
        "Précision moyenne",
        liste_ap,
        digits=3,
        wrong=[
            (
                curves.precision_recall(liste_y, liste_p).precision.mean(),
                "Vous avez fait la moyenne sur tous les seuils. Ne gardez que ceux où l'on rencontre un défaut.",
            ),
            (
                2 / 3,
                "C'est la précision au second défaut. Faites la moyenne avec celle du premier.",
            ),
            (
                liste_y.mean(),
                "C'est la prévalence, la précision obtenue en signalant tous les dossiers.",
            ),
        ],
    ),
)

# %% [markdown]
# ## L'effet de la prévalence
#
# Revenons au modèle ajusté sur toute la clientèle. Imaginons que les défauts soient plus rares ou plus
# fréquents, sans que le profil de chaque classe change. Il suffit de recalculer la précision de chaque seuil
# par la [formule de Bayes](confusion.md). Laquelle des deux courbes va bouger ?

# %% tags=["hide-code"]
courbe_roc = charts.roc(defaut_tous, risque_tous)
PREVALENCES = [0.001, 0.002, 0.005, 0.01, 0.02, float(defaut_tous.mean())]
PREVALENCES += [0.05, 0.1, 0.2, 0.3, 0.4, 0.5]


@explorable(
    prevalence=slider(
        "Prévalence", PREVALENCES, value=PREVALENCES[5], spec=".1%"
    )
)
def deux_courbes(prevalence):
    courbe_pr, ap = ranking.precision_recall_at(
        defaut_tous, risque_tous, prevalence
    )
    return (
        [courbe_roc, courbe_pr],
        f"AUC : **{number(auc_tous, '.2f')}**. Précision moyenne : **{number(ap, '.2f')}**.",
    )


deux_courbes

# %% tags=["hide"]
ap_rare, ap_moitie = (
    ranking.precision_recall_at(
        defaut_tous, risque_tous, pi
    ).average_precision
    for pi in (0.01, 0.5)
)
assert ap_rare < moyenne < ap_moitie
# Repeating the negatives changes the prevalence, and nothing else.
repetes = np.r_[np.arange(len(y)), np.tile(np.flatnonzero(y == 0), 9)]
assert np.isclose(metrics.auc(y[repetes], p[repetes]), metrics.auc(y, p))
assert metrics.average_precision(
    y[repetes], p[repetes]
) < metrics.average_precision(y, p)

# %% [markdown]
# La courbe ROC ne bouge pas, car chacun de ses deux taux se calcule à l'intérieur d'une classe. La précision
# moyenne, elle, passe de {{ ap_moitie:.2f }} pour une prévalence de 50 % à {{ ap_rare:.2f }} pour une prévalence
# de 1 %.
#
# Les deux courbes répondent à des questions différentes. La courbe ROC montre à quel point le modèle sépare
# les deux classes. La courbe précision-rappel montre ce que valent ses alertes dans une population donnée.
# Quand la classe positive est rare, donnez les deux, avec la prévalence.

# %% [markdown] tags=["exercise"]
# Deux hôpitaux emploient le même modèle, avec le même seuil. Leurs malades se ressemblent, leurs patients
# sains aussi, mais la maladie est dix fois plus rare dans le second. Aux fluctuations d'échantillonnage près,
# à quoi faut-il s'attendre dans ce second hôpital ?
#
# ??? tip "Indice"
#     Pour chaque mesure, demandez-vous si elle change quand on recopie dix fois chaque patient sain.
#
# ??? success "Solution"
#     Multiplier les patients sains ne change ni le rappel, ni le taux de faux positifs, ni donc l'AUC. Cela
#     multiplie en revanche les fausses alertes, et fait baisser la précision. La précision moyenne est donc
#     plus basse dans le second hôpital, alors que le modèle est le même.

# %% tags=["hide-code"]
exercises.choice(
    "deux-hopitaux",
    right=[
        (
            "La même AUC que dans le premier.",
            "Elle compare un malade et un patient sain, quel que soit leur nombre.",
        ),
        (
            "Une précision moyenne plus basse.",
            "À rappel égal, il y a bien plus de fausses alertes pour chaque malade retrouvé.",
        ),
        (
            "Le même taux de faux positifs.",
            "Il se calcule parmi les seuls patients sains, qui se ressemblent d'un hôpital à l'autre.",
        ),
        (
            "Une plus grande part d'alertes qui sont fausses.",
            "Il y a bien plus de patients sains pour un malade, et la même part d'entre eux est signalée.",
        ),
    ],
    wrong=[
        (
            "Un rappel plus bas que dans le premier.",
            "Le modèle et le seuil sont les mêmes, et les malades se ressemblent : la même part d'entre eux est signalée.",
        ),
    ],
)

# %% [markdown] tags=["exercise"]
# Un fournisseur annonce que son modèle a une AUC de 0,9 sur un jeu de test. Que pouvez-vous en conclure, sur ce
# jeu de test ?
#
# ??? tip "Indice"
#     Si l'on divisait toutes les probabilités par deux, l'AUC resterait la même. Lesquelles de ces affirmations
#     pourraient alors devenir fausses ?
#
# ??? success "Solution"
#     L'AUC ne renseigne que sur l'ordre. L'exactitude, le rappel et la précision dépendent d'un seuil, et une
#     même AUC est compatible avec des valeurs très différentes de chacun.

# %% tags=["hide-code"]
exercises.choice(
    "lire-une-auc",
    right=[
        (
            "Neuf fois sur dix, un positif est rangé avant un négatif.",
            "C'est le sens de l'AUC, les égalités comptant pour moitié.",
        )
    ],
    wrong=[
        (
            "Neuf fois sur dix, un positif est signalé au seuil de 0,5.",
            "Ce serait le rappel. Sur toute la clientèle, notre modèle a une AUC plus haute, et manque la plupart des défauts.",
        ),
        (
            "Neuf fois sur dix, la décision prise au seuil de 0,5 est juste.",
            "Ce serait l'exactitude, qui dépend du seuil et de la prévalence.",
        ),
        (
            "Neuf fois sur dix, un cas signalé est réellement positif.",
            "Ce serait la précision, qui peut être très faible si les positifs sont rares.",
        ),
    ],
)

# %% [markdown]
# ## À retenir
#
# - La courbe ROC donne le rappel en fonction du taux de faux positifs. Chaque point correspond à un seuil.
# - L'AUC est la probabilité de ranger un positif avant un négatif. Calculez-la sur les probabilités de la classe
#   positive, jamais sur des décisions, et donnez sa marge d'erreur.
# - Une bonne AUC ne garantit ni un bon rappel à 0,5, ni des alertes fiables.
# - Tant que chaque classe garde son profil, la courbe ROC ne dépend pas de la prévalence. La courbe
#   précision-rappel en dépend, et c'est à la prévalence qu'il faut comparer la précision moyenne.
# - Ces deux courbes ne jugent que l'ordre. Pour savoir si les probabilités elles-mêmes sont justes, il faut
#   vérifier la [calibration](calibration.md).

# ---
# givens: [0.5, 0.25, 0.1, 0.2, 1 %]
# ---

# %% [markdown]
# # Quand une classe est rare
#
# *Objectif : juger un modèle quand une classe est rare, et savoir ce que change un rééquilibrage.
# Prérequis : le [choix du seuil](seuil.md), la [courbe ROC](roc.md), les [cotes](sigmoide.md) et, pour
# la fin, [scikit-learn](scikit-learn.md).*
#
# Un fournisseur propose à une banque un détecteur de défauts de paiement qui a raison plus de neuf fois
# sur dix. Faut-il l'acheter ? Avant de répondre, essayons un concurrent gratuit : il ne lit aucun dossier
# et répond toujours « pas de défaut ».
#
# ## Le paradoxe de l'exactitude
#
# Prenons toute la clientèle du jeu Default, dont les données sont simulées. La classe positive est le
# défaut. Nous ne gardons qu'une variable, le solde en milliers de dollars, pour pouvoir dessiner le
# modèle.

# %%
import numpy as np

from logitlab import datasets, metrics, models, resampling, tables, validation

X, y = datasets.load("default", ["balance"])
jamais = metrics.confusion(y, np.zeros(len(y)))
display(tables.confusion(jamais, caption="Ne signaler personne"))
tables.scores(
    jamais, ["accuracy", "recall", "precision"], caption="Ses mesures"
)

# %% [markdown]
# Notre concurrent atteint une exactitude de {{ jamais.accuracy:.2% }} sans repérer un seul des
# {{ jamais.fn }} défauts. Comme il ne lance aucune alerte, sa précision n'est même pas définie. Lui aussi a
# raison plus de neuf fois sur dix : l'argument du fournisseur ne prouve rien. Avant d'acheter, la banque
# doit demander combien de défauts le détecteur repère, et au prix de combien de fausses alertes.
#
# Un modèle inutile peut donc avoir une exactitude excellente : c'est le **paradoxe de l'exactitude**
# (*accuracy paradox*). Pour le comprendre, notons $\pi$ la prévalence,
# ici {{ y.mean():.2% }}. Sur $n$ clients, $\pi n$ sont positifs, et le rappel est la part d'entre eux que l'on
# classe bien. La spécificité joue le même rôle pour les $(1 - \pi)\,n$ négatifs. D'où :
#
# $$
# \begin{aligned}
# \text{exactitude} &= \frac{\mathrm{VP} + \mathrm{VN}}{n} \\
# &= \pi \times \text{rappel} \\
# &\quad + (1 - \pi) \times \text{spécificité}.
# \end{aligned}
# $$
#
# Quand $\pi$ est petit, le rappel ne pèse presque rien. On dit que les classes sont **déséquilibrées**
# (*imbalanced*). La plus nombreuse, celle des bons payeurs, est la classe **majoritaire** ; celle des
# défauts est la classe **minoritaire**. Ces deux mots ne parlent que d'effectifs : la minorité est souvent
# la classe codée 1, mais rien ne l'y oblige.

# %% [markdown] tags=["exercise"]
# Sur 5 000 paiements, 1 % sont frauduleux. Un détecteur repère 40 fraudes et lance 90 fausses alertes.
# Calculez son exactitude, puis celle de la règle qui ne signale rien.
#
# ??? tip "Indice"
#     Comptez d'abord les fraudes, puis les erreurs de chaque règle.
#
# ??? success "Solution"
#     Il y a {{ 5000 // 100 }} fraudes. Le détecteur en manque {{ 50 - 40 }} et commet donc
#     {{ 50 - 40 + 90 }} erreurs : son exactitude vaut {{ 1 - (50 - 40 + 90) / 5000:.1% }}. La règle qui ne
#     signale rien atteint {{ 1 - 50 / 5000:.1% }}. L'exactitude la préfère à un détecteur qui arrête
#     pourtant quatre fraudes sur cinq.

# %% tags=["hide-code"]
from logitlab import exercises

detecteur = metrics.Confusion(tn=5000 - 50 - 90, fp=90, fn=50 - 40, tp=40)
exercises.numeric(
    "paradoxe",
    exercises.step(
        "Détecteur",
        detecteur.accuracy,
        digits=1,
        percent=True,
        wrong=[
            (
                detecteur.recall,
                "C'est le rappel. L'exactitude porte sur tous les paiements.",
            ),
            (
                detecteur.precision,
                "C'est la précision, qui ne porte que sur les alertes.",
            ),
            (1 - 90 / 5000, "Les fraudes manquées sont aussi des erreurs."),
        ],
    ),
    exercises.step(
        "Ne rien signaler",
        1 - 50 / 5000,
        digits=1,
        percent=True,
        wrong=[
            (
                50 / 5000,
                "C'est la part de la minorité. Cette règle a raison sur la majorité.",
            ),
            (
                0,
                "C'est son rappel. Elle a pourtant raison sur tous les paiements honnêtes.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Le modèle est-il en cause ?
#
# Mettons des clients de côté pour le test, et ajustons une régression logistique sur les autres. Le
# découpage est stratifié : les deux parties gardent la même proportion de défauts.

# %%
X_app, X_test, y_app, y_test = validation.split(X, y, test_size=0.3, seed=0)
modele = models.fit(X_app, y_app)
risque = modele.probability(X_test)

habituel = metrics.confusion(y_test, risque)
print(f"AUC : {metrics.auc(y_test, risque):.3f}")
print(f"Risque moyen annoncé : {risque.mean():.3f}")
habituel

# %% tags=["hide"]
assert habituel.recall < 0.4 and metrics.auc(y_test, risque) > 0.94
assert abs(risque.mean() - y_test.mean()) < 0.003
assert 0 < habituel.accuracy - jamais.accuracy < 0.01
assert habituel.tp + habituel.fp < 0.02 * len(y_test)
assert habituel.precision > 0.5

# %% [markdown]
# Sur le test, l'exactitude vaut {{ habituel.accuracy:.2% }}, à peine plus qu'en ne signalant personne, et
# le modèle ne repère que {{ habituel.tp }} défauts sur {{ y_test.sum() }}. On en conclut souvent qu'il
# « néglige la minorité ». Pourtant, son AUC montre qu'il ordonne très bien les clients, et son risque
# moyen, {{ risque.mean():.1% }}, est proche de la prévalence.
#
# Le modèle dit simplement que peu de clients ont plus d'une chance sur deux de faire défaut, et c'est
# vrai. Le faible rappel vient du seuil de 0,5, qui convient quand un défaut manqué coûte autant qu'une
# fausse alerte.
#
# La rareté pose un autre problème, bien réel : estimés sur peu de positifs, les coefficients et le rappel
# sont incertains. Ce qui compte alors, c'est le nombre de positifs, plus que leur proportion. Pour
# l'augmenter, il faut observer de nouveaux cas.
#
# ## Rééquilibrer l'apprentissage
#
# Pour qu'un modèle signale plus de cas au seuil de 0,5, on peut lui faire croire que la minorité est moins
# rare. Notons $n_1$ l'effectif de la minorité dans les lignes d'apprentissage, et $n_0$ celui de la
# majorité. On se fixe un **ratio** $r$ à atteindre :
#
# $$r = \frac{\text{effectif de la minorité}}{\text{effectif de la majorité}}.$$
#
# Il vaut $n_1/n_0$ au départ, et 1 quand les classes sont à égalité. Il y a quatre façons de l'augmenter.
#
# - Le **sous-échantillonnage** (*under-sampling*) retire au hasard des lignes de la **majorité**, pour
#   n'en garder que $n_1/r$. L'ajustement est plus rapide, mais on jette de l'information.
# - Le **sur-échantillonnage** (*over-sampling*) recopie au hasard des lignes de la **minorité**, jusqu'à
#   en avoir $r\,n_0$. On ne jette rien, mais un modèle riche en paramètres risque d'apprendre les copies
#   par cœur.
# - On peut faire **les deux** : recopier un peu la minorité, puis réduire la majorité.
# - Les **poids de classe** (*class weights*) laissent les lignes en place, mais font compter davantage
#   celles de la minorité dans la perte logistique.
#
# Avant d'additionner les pertes des lignes, on multiplie chacune par son poids. Donner le
# poids 3 à une ligne revient exactement à l'écrire trois fois : les poids sont un sur-échantillonnage sans
# tirage au sort. Le ratio compare alors les poids totaux des deux classes.

# %% [markdown] tags=["exercise"]
# Un jeu d'apprentissage décrit 9 000 pièces conformes, codées 1, et 300 pièces défectueuses, codées 0. On
# vise un ratio de 0,25. Combien de lignes le jeu compte-t-il en tout après un sous-échantillonnage ? Et
# après un sur-échantillonnage ?
#
# ??? tip "Indice"
#     Repérez la minorité par son effectif, sans regarder son code. Dans chaque méthode, une des deux
#     classes reste intacte.
#
# ??? success "Solution"
#     La minorité est la classe 0. Le sous-échantillonnage garde ses 300 pièces et
#     $300/0,25 = {{ 300 / 0.25:.0f }}$ pièces conformes, soit {{ 300 + 300 / 0.25:.0f }} lignes. Le
#     sur-échantillonnage garde les 9 000 pièces conformes et porte les autres à
#     $0,25 \times 9\,000 = {{ 9000 * 0.25:.0f }}$, soit {{ 9000 + 9000 * 0.25:.0f }} lignes.

# %% tags=["hide-code"]
pieces = np.repeat([1, 0], [9000, 300])
n_reduit, n_agrandi = (
    len(methode(np.arange(len(pieces)), pieces, ratio=0.25)[1])
    for methode in (resampling.undersample, resampling.oversample)
)
PART = "Le ratio compare la minorité à la majorité, et non au total."
exercises.numeric(
    "effectifs",
    exercises.step(
        "Après sous-échantillonnage",
        n_reduit,
        wrong=[
            (
                n_agrandi,
                "Vous avez agrandi la minorité. Sous-échantillonner, c'est réduire la majorité.",
            ),
            (
                300 / 0.25,
                f"Avez-vous ajouté les pièces défectueuses ? {PART}",
            ),
            (
                300 + 300 * 0.25,
                "Vous avez échangé minorité et majorité dans le ratio.",
            ),
            (
                300 + 9000 * 0.25,
                "Le ratio n'est pas la part de la majorité que l'on garde.",
            ),
        ],
    ),
    exercises.step(
        "Après sur-échantillonnage",
        n_agrandi,
        wrong=[
            (
                n_reduit,
                "Vous avez réduit la majorité. Sur-échantillonner, c'est agrandir la minorité.",
            ),
            (
                n_agrandi - 9000,
                "Ce nombre ne compte pas les pièces conformes, qui restent toutes.",
            ),
            (9000 / (1 - 0.25), PART),
            (
                9000 + 9000 / 0.25,
                "Vous avez échangé minorité et majorité dans le ratio.",
            ),
            (
                n_agrandi + 300,
                "Les pièces défectueuses d'origine comptent dans l'effectif visé.",
            ),
        ],
    ),
)

# %% [markdown]
# Essayons les quatre méthodes avec $r = 1$, la valeur que prennent ces fonctions si l'on ne précise rien.
# Seules les lignes d'apprentissage changent : le test garde sa vraie proportion de défauts. Chaque
# rééchantillonnage renvoie un couple `(X, y)`, et l'étoile de `fit(*reduit)` en fait deux arguments.

# %%
from logitlab.figures.imbalance import summary

reduit = resampling.undersample(X_app, y_app)
agrandi = resampling.oversample(X_app, y_app)
un_peu = resampling.oversample(X_app, y_app, ratio=0.2)
mixte = resampling.undersample(*un_peu)
poids = resampling.class_weights(y_app)

modeles = {
    "Sans correction": modele,
    "Sous-échant.": models.fit(*reduit),
    "Sur-échant.": models.fit(*agrandi),
    "Les deux": models.fit(*mixte),
    "Poids": models.fit(X_app, y_app, weights=poids),
}
risques = {nom: m.probability(X_test) for nom, m in modeles.items()}
summary(y_test, risques, caption="Sur le test, au seuil de 0,5")

# %% tags=["hide"]
pondere = metrics.confusion(y_test, risques["Poids"])
for p in list(risques.values())[1:]:
    assert abs(metrics.auc(y_test, p) - metrics.auc(y_test, risque)) < 1e-9
    assert abs(metrics.confusion(y_test, p).recall - pondere.recall) < 0.04
assert pondere.recall > 2 * habituel.recall
assert pondere.precision < habituel.precision / 2

# %% [markdown]
# Les quatre méthodes se ressemblent. Avec les poids, le rappel monte de {{ habituel.recall:.0% }} à
# {{ pondere.recall:.0% }}, mais les fausses alertes passent de {{ habituel.fp }} à {{ pondere.fp }}, et la
# précision s'effondre. L'AUC ne bouge pas. Avec une seule variable, c'était inévitable : tous ces modèles
# ordonnent les clients par solde croissant. Vous verrez dans le [TP](tp-desequilibre.md) qu'elle ne bouge
# guère plus avec trois variables.
#
# ## Faire varier le ratio
#
# Supposons qu'un défaut manqué coûte autant que cinq fausses alertes. Faites monter le ratio, et regardez
# comment la courbe du modèle rééquilibré se déplace. Les points « Observé » donnent la part réelle de défauts
# par tranche de solde. Sur le second graphique, le coût est-il le plus bas quand les classes sont à égalité ?

# %% tags=["hide-code"]
from logitlab import charts
from logitlab.display.axis import Axis
from logitlab.explore import choice, explorable, slider
from logitlab.figures import imbalance

RATIOS = [0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0]
ajustes = {
    "Sous-échant.": [
        models.fit(*resampling.undersample(X_app, y_app, ratio=r))
        for r in RATIOS
    ],
    "Sur-échant.": [
        models.fit(*resampling.oversample(X_app, y_app, ratio=r))
        for r in RATIOS
    ],
    "Poids": [
        models.fit(
            X_app, y_app, weights=resampling.class_weights(y_app, ratio=r)
        )
        for r in RATIOS
    ],
}
matrices = {
    nom: [metrics.confusion(y_test, m.probability(X_test)) for m in serie]
    for nom, serie in ajustes.items()
}
couts = {
    nom: [m.cost(fn=5) for m in serie] for nom, serie in matrices.items()
}
fond = imbalance.risk_by_balance(X[:, 0], y, modele)
courbes = {
    nom: imbalance.by_ratio(
        RATIOS,
        {nom: serie},
        Axis("Coût total", (0, 500)),
        caption="Le coût sur le test, au seuil de 0,5",
    )
    for nom, serie in couts.items()
}


@explorable(
    methode=choice("Méthode", list(ajustes), value="Poids"),
    ratio=slider("Ratio", RATIOS, value=0.1, spec=".2f"),
)
def vue(methode, ratio):
    i = RATIOS.index(ratio)
    m = matrices[methode][i]
    return (
        imbalance.with_rebalanced(fond, ajustes[methode][i]),
        f"Défauts manqués : {m.fn}. Fausses alertes : {m.fp}. Coût total : **{m.cost(fn=5)}**.",
        courbes[methode].add(charts.spot(ratio, m.cost(fn=5))),
    )


vue

# %% tags=["hide"]
for nom, serie in couts.items():
    assert 0.1 <= RATIOS[np.argmin(serie)] <= 0.4
    assert 500 > serie[-1] > habituel.cost(fn=5) > min(serie)
    milieux = [-m.intercept / m.coefficients[0] for m in ajustes[nom]]
    assert np.all(np.diff(milieux) < 0)

# La même comparaison, sur d'autres clients que ceux du test.
cout_brut = cout_egalise = 0
for app, pli in validation.folds(y_app, k=5, seed=0):
    a_egalite = resampling.class_weights(y_app[app])
    brut, egalise = (
        metrics.confusion(
            y_app[pli],
            models.fit(X_app[app], y_app[app], weights=w).probability(
                X_app[pli]
            ),
        )
        for w in (None, a_egalite)
    )
    cout_brut += brut.cost(fn=5)
    cout_egalise += egalise.cost(fn=5)
assert cout_egalise > 1.2 * cout_brut

# %% [markdown]
# La courbe glisse vers la gauche presque sans se déformer. Elle franchit 0,5 pour un solde de plus en plus
# bas, et s'éloigne des fréquences observées dans la clientèle : ses probabilités deviennent fausses.
#
# Le coût commence par baisser, puis remonte. Avec les poids, il atteint {{ couts["Poids"][-1] }} à l'égalité,
# contre {{ habituel.cost(fn=5) }} sans aucune correction. Le test compte peu de défauts, et cet écart pourrait
# tenir au hasard. Mais une validation croisée sur les lignes d'apprentissage le confirme, avec
# {{ cout_egalise }} contre {{ cout_brut }} : à ce prix des erreurs, égaliser les classes est pire que ne rien faire.
#
# Nous avons tracé le coût sur le test pour comprendre. Pour choisir un ratio, il faudrait s'en tenir à la
# validation croisée, sans toucher au test.
#
# ### Ce que le modèle a appris
#
# Toutes ces méthodes font passer le ratio de $n_1/n_0$ à $r$. Elles le multiplient donc par
#
# $$m = \frac{r}{n_1/n_0},$$
#
# et elles le font sans regarder le solde. Parmi les clients d'un solde donné, il y a donc, en moyenne, $m$
# fois plus de défauts par bon payeur qu'avant. Or le nombre de défauts par bon payeur, c'est la cote de
# défaut. Si $p$ est le vrai risque et $p'$ le risque dans les données rééquilibrées, cela s'écrit
#
# $$\frac{p'}{1 - p'} = m \times \frac{p}{1 - p}.$$
#
# Le logarithme de la cote est le score. Si le score d'origine est $z = \beta_0 + \beta_1 x$, le nouveau
# vaut donc
#
# $$z' = (\beta_0 + \ln m) + \beta_1 x.$$
#
# **Rééquilibrer ajoute $\ln m$ à l'ordonnée à l'origine, et ne change pas les pentes.** Ce résultat
# suppose que le logit est bien linéaire, et ne vaut qu'aux fluctuations d'échantillonnage près.
# Pour le vérifier, retranchons $\ln m$ à l'ordonnée à l'origine de nos quatre modèles rééquilibrés.

# %%
n0, n1 = np.bincount(y_app)
decalage = np.log(n0 / n1)  # ln m, pour un ratio de 1

lignes = [["Sans correction", modele.intercept, "", modele.coefficients[0]]]
for nom in list(modeles)[1:]:
    b0, b1 = modeles[nom].parameters
    lignes.append([nom, b0, b0 - decalage, b1])
tables.table(
    ["Modèle", "β₀", "β₀ − ln m", "β₁"],
    lignes,
    caption="Coefficients, avant et après rééquilibrage",
    formats=".2f",
)

# %% tags=["hide"]
dispersion_sous, dispersion_sur = (
    np.std(
        [
            models.fit(*tirer(X_app, y_app, seed=g)).coefficients[0]
            for g in range(20)
        ],
        ddof=1,
    )
    for tirer in (resampling.undersample, resampling.oversample)
)
assert dispersion_sous > 4 * dispersion_sur
for nom in ("Sur-échant.", "Poids"):
    assert modeles[nom].standard_errors[1] < 0.7 * modele.standard_errors[1]
ecarts = {
    nom: abs(m.coefficients[0] - modele.coefficients[0])
    for nom, m in modeles.items()
}
assert max(ecarts, key=ecarts.get) == "Sous-échant."
for nom in ("Sur-échant.", "Poids"):
    assert ecarts[nom] < modele.standard_errors[1]
    assert (
        abs(modeles[nom].intercept - decalage - modele.intercept)
        < modele.standard_errors[0]
    )

# %% [markdown]
# Ici, $\ln m = {{ decalage:.2f }}$. Une fois ce nombre retranché, on retrouve à peu près le modèle
# d'origine. C'est la correction vue dans la leçon sur la [calibration](calibration.md), où le facteur $m$
# s'appelait $k$.
#
# La pente change peu. Avec les poids ou le sur-échantillonnage, l'écart reste inférieur à l'erreur type de la
# pente d'origine, qui vaut {{ modele.standard_errors[1]:.2f }}. Il est plus grand avec le sous-échantillonnage,
# qui n'a gardé que {{ n1 }} bons payeurs sur {{ n0 }} et dépend donc davantage du hasard. Si l'on refait
# 20 fois le tirage dans les mêmes lignes, sa pente a un écart type de {{ dispersion_sous:.2f }}, contre {{ dispersion_sur:.2f }} pour le sur-échantillonnage.
#
# Les copies ne sont pas pour autant de nouvelles observations. Ne vous fiez ni aux erreurs types ni aux
# p-valeurs d'un modèle sur-échantillonné : elles comptent chaque copie comme un client de plus, et sont
# trop petites. Celles d'un modèle ajusté avec des poids de classe ne sont pas plus fiables.

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui donne un poids à chaque ligne de `y`, un tableau NumPy de 0 et de 1 où figurent
# les deux classes, en nombres inégaux. Les lignes de la majorité pèsent 1.
# Celles de la minorité ont toutes le même poids, à vous de le trouver : le poids total
# de la minorité doit valoir `ratio` fois celui de la majorité.
#
# ??? tip "Indice"
#     `np.bincount(y)` donne les deux effectifs, et sa méthode `argmin()` le code de la minorité.
#
# ??? tip "Second indice"
#     `np.where(y == minorite, poids, 1.0)` construit le résultat.
#
# ??? success "Solution"
#     On veut $w\,n_1 / n_0 = r$, donc $w = r\,n_0/n_1$. Ce poids est exactement le facteur $m$.


# %% tags=["hide-code"]
def poids_des_lignes(y, ratio):
    """Un poids par ligne : 1 pour la majorité."""
    effectifs = np.bincount(y)
    poids = ratio * effectifs.max() / effectifs.min()
    return np.where(y == effectifs.argmin(), poids, 1.0)


def un_est_rare(y, ratio):
    return np.where(y == 1, ratio * np.sum(y == 0) / np.sum(y == 1), 1.0)


def classes_echangees(y, ratio):
    n = np.bincount(y)
    return np.where(y == n.argmax(), ratio * n.max() / n.min(), 1.0)


def sans_ratio(y, ratio):
    n = np.bincount(y)
    return np.where(y == n.argmin(), n.max() / n.min(), 1.0)


def poids_entiers(y, ratio):
    n, poids = np.bincount(y), np.ones_like(y)
    poids[y == n.argmin()] = ratio * n.max() / n.min()
    return poids


def autre_essai(hasard):
    rare = hasard.integers(2)
    y = [rare] * hasard.integers(1, 4) + [1 - rare] * hasard.integers(6, 12)
    return hasard.permutation(y), hasard.integers(5, 11) / 10


exercises.code(
    "poids",
    poids_des_lignes,
    inputs=[
        (np.array([0, 0, 1, 0, 0]), 1.0),
        (np.array([0, 1, 0, 0, 0, 0, 0]), 0.5),
        (np.array([1, 1, 0, 1, 1, 1, 0, 1]), 1.0),
    ],
    draw=autre_essai,
    wrong=[
        (
            un_est_rare,
            "Vous supposez que la minorité est la classe 1. Repérez-la par son effectif.",
        ),
        (
            classes_echangees,
            "Vous alourdissez la majorité. C'est la minorité qui doit peser davantage.",
        ),
        (
            sans_ratio,
            "Vous égalisez toujours les deux classes, quel que soit `ratio`.",
        ),
        (
            poids_entiers,
            "Vos poids perdent leurs décimales, comme dans un tableau d'entiers. Partez de `np.ones(len(y))`.",
        ),
    ],
)

# %% [markdown]
# ## L'égalité n'est pas un but
#
# Le modèle rééquilibré signale un client quand $p' \geq 0,5$, c'est-à-dire quand sa nouvelle cote atteint
# 1, et donc quand sa cote d'origine atteint $1/m$. Une cote de « 1 contre $m$ », c'est une chance sur $1 + m$.
# Tout se passe donc comme si l'on appliquait au modèle d'origine le seuil
#
# $$\boxed{s = \frac{1}{1 + m}}$$
#
# Or, si une fausse alerte coûte $c_{\mathrm{FP}}$ et un défaut manqué $c_{\mathrm{FN}}$, le
# [meilleur seuil](seuil.md) d'un modèle calibré est
#
# $$\frac{c_{\mathrm{FP}}}{c_{\mathrm{FP}} + c_{\mathrm{FN}}} = \frac{1}{1 + c_{\mathrm{FN}}/c_{\mathrm{FP}}}.$$
#
# Les deux seuils coïncident pour $m = c_{\mathrm{FN}}/c_{\mathrm{FP}}$. **Choisir un ratio, c'est donc choisir
# le prix des erreurs.**
#
# À l'égalité, $m = n_0/n_1$, et $s = n_1/(n_0 + n_1)$ est la prévalence $\pi$. Notre banque agit alors comme si
# un défaut manqué valait {{ n0 / n1:.0f }} fausses alertes. Ce choix convient si l'on veut rendre maximale la
# moyenne du rappel et de la spécificité, mais il ignore les coûts de la banque.
#
# Pour elle, un défaut manqué vaut cinq fausses alertes. Le ratio adapté est celui qui donne $m = 5$, soit
# $r = 5\,n_1/n_0 = {{ 5 * n1 / n0:.2f }}$. Plus simplement, elle peut garder le modèle d'origine et **déplacer le
# seuil** à $1/6$. Comparons chacun des deux ratios au seuil qui lui correspond.

# %%
ratio = 5 * n1 / n0
adapte = resampling.oversample(X_app, y_app, ratio=ratio)
p_adapte = models.fit(*adapte).probability(X_test)
regles = {
    "Ratio de 1": metrics.confusion(y_test, risques["Sur-échant."]),
    "Seuil π": metrics.confusion(y_test, risque, threshold=y_app.mean()),
    "Ratio adapté": metrics.confusion(y_test, p_adapte),
    "Seuil 1/6": metrics.confusion(y_test, risque, threshold=1 / 6),
}
tables.table(
    ["Règle", "FN", "FP", "Coût"],
    [[nom, m.fn, m.fp, m.cost(fn=5)] for nom, m in regles.items()],
    caption="Sur-échantillonner ou déplacer le seuil, sur le test",
)

# %% tags=["hide"]
for a, b in (("Ratio de 1", "Seuil π"), ("Ratio adapté", "Seuil 1/6")):
    assert abs(regles[a].cost(fn=5) / regles[b].cost(fn=5) - 1) < 0.05
    assert abs(regles[a].fn - regles[b].fn) <= 2
assert regles["Seuil 1/6"].cost(fn=5) < 0.7 * regles["Seuil π"].cost(fn=5)

# %% [markdown]
# Les lignes vont par deux : chaque sur-échantillonnage décide presque comme son seuil. Et tenir compte du prix
# des erreurs fait tomber le coût de {{ regles["Seuil π"].cost(fn=5) }} à {{ regles["Seuil 1/6"].cost(fn=5) }}.
#
# Le seuil ne demande ni tirage au sort ni nouvel ajustement, et il laisse les probabilités intactes.
# Pour une régression logistique, commencez donc par lui. Le sous-échantillonnage reste utile quand le
# tableau est trop gros pour votre machine, à condition de corriger ensuite l'ordonnée à l'origine.

# %% [markdown] tags=["exercise"]
# Un assureur dispose de 9 800 dossiers honnêtes et de 200 fraudes. Il sur-échantillonne jusqu'à l'égalité,
# puis applique le seuil de 0,5. Il agit ainsi comme si une fraude manquée valait un certain nombre de fausses
# alertes : combien ? Son modèle donne ensuite à un dossier trois chances sur quatre d'être une fraude. Une
# fois l'effet du rééquilibrage retiré, à combien estimez-vous le vrai risque de ce dossier ?
#
# ??? tip "Indice"
#     Calculez $m$. Pour la seconde question, passez par la cote, puis revenez à une probabilité.
#
# ??? success "Solution"
#     Le facteur vaut $m = 9\,800/200 = {{ 9800 // 200 }}$ : c'est le rapport des coûts implicite. La cote
#     annoncée vaut 3, donc la vraie cote vaut $3/{{ 9800 // 200 }}$, et le vrai risque
#     $3/(3 + {{ 9800 // 200 }}) = {{ 3 / (3 + 9800 / 200):.1% }}$.

# %% tags=["hide-code"]
facteur = 9800 / 200
exercises.numeric(
    "cout-implicite",
    exercises.step(
        "Fausses alertes pour une fraude",
        facteur,
        wrong=[
            (1, "Ce serait vrai au seuil de 0,5 sans rééquilibrage."),
            (
                facteur + 1,
                "Divisez l'effectif de la majorité, et non le total, par celui de la minorité.",
            ),
        ],
    ),
    exercises.step(
        "Vrai risque",
        models.sigmoid(np.log(3 / facteur)),
        digits=1,
        percent=True,
        wrong=[
            (
                3 / 4 / facteur,
                "C'est la cote qu'il faut diviser par $m$, et non la probabilité.",
            ),
            (
                3 / facteur,
                "C'est la vraie cote. Il reste à la convertir en probabilité.",
            ),
            (
                models.sigmoid(np.log(3 * facteur)),
                "Le modèle surestime déjà la cote : divisez-la par $m$.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Découper d'abord
#
# Jusqu'ici, nous avons mis le test de côté avant de rééquilibrer. Voyons ce que donne l'ordre inverse :
# sur-échantillonnons tout le tableau, puis découpons-le en un apprentissage `A` et un test `T`. Pour suivre
# les copies, nous rangeons le numéro de chaque client à côté de son solde.

# %%
SOLDE, NUMERO = 0, 1  # les deux colonnes
numerotes = np.column_stack([X, np.arange(len(y))])
X_tout, y_tout = resampling.oversample(numerotes, y)
A, T, y_A, y_T = validation.split(X_tout, y_tout)

# Part des défauts de T dont le numéro est aussi dans A
defauts_T = T[y_T == 1, NUMERO]
deja_vus = np.isin(defauts_T, A[:, NUMERO]).mean()

p_T = models.fit(A[:, SOLDE], y_A).probability(T[:, SOLDE])
trompeuse = metrics.confusion(y_T, p_T)
print(f"Défauts du test déjà vus : {deja_vus:.0%}")
print(f"Précision annoncée : {trompeuse.precision:.0%}")

# %% tags=["hide"]
assert deja_vus == 1 and abs(y_T.mean() - 0.5) < 0.01
assert trompeuse.precision > 4 * regles["Ratio de 1"].precision
assert abs(metrics.auc(y_T, p_T) - metrics.auc(y, X[:, 0])) < 0.01

# %% [markdown]
# La précision semble atteindre {{ trompeuse.precision:.0% }}, alors que la même méthode obtient
# {{ regles["Ratio de 1"].precision:.0% }} sur un test intact. Deux fautes se cumulent. D'abord, le test
# est fait pour moitié de défauts et ne ressemble plus à la clientèle : c'est ce qui gonfle ici la
# précision. Ensuite, tous ses défauts ont une copie dans l'apprentissage. Notre modèle à deux coefficients
# ne peut guère en profiter, mais un modèle plus souple les reconnaîtrait, et même son AUC serait
# trompeuse.
#
# !!! warning "Erreur fréquente"
#     Rééquilibrer tout le tableau, puis le découper. Le jeu de test doit garder la vraie prévalence et ne
#     contenir que des cas jamais vus. Cela vaut aussi pour chaque pli d'une validation croisée.

# %% [markdown] tags=["exercise"]
# Pour éviter les copies, un collègue sous-échantillonne tout son tableau jusqu'à l'égalité, puis le découpe
# en apprentissage et test. Il met ensuite son modèle en service, sur la vraie population. Quelle mesure y
# sera bien moins bonne que sur son test ?
#
# ??? tip "Indice"
#     Imaginez que chaque négatif du test y figure trente fois. Quelles cases de la matrice de confusion
#     changent ?
#
# ??? success "Solution"
#     Aucune ligne n'est des deux côtés, mais il manque au test la plupart des négatifs, donc la plupart des
#     fausses alertes. La précision, $\mathrm{VP}/(\mathrm{VP} + \mathrm{FP})$, est surestimée. Le rappel,
#     le taux de faux positifs et l'AUC ne dépendent pas de la prévalence.

# %% tags=["hide-code"]
exercises.choice(
    "avant-le-decoupage",
    right=[
        (
            "La précision, car le test manque de négatifs.",
            "En service, les négatifs seront bien plus nombreux, et les fausses alertes aussi.",
        )
    ],
    wrong=[
        (
            "Le rappel, car le test est riche en positifs.",
            "Le rappel se calcule parmi les seuls positifs : leur part dans le test n'y change rien.",
        ),
        (
            "L'AUC, car les deux classes sont à égalité.",
            "L'AUC compare un positif et un négatif tirés au hasard, quels que soient les effectifs.",
        ),
        (
            "Aucune, car le tableau ne contient pas de copie.",
            "Il n'y a pas de copie, mais le test n'a plus la prévalence de la population.",
        ),
    ],
)

# %% [markdown]
# ## Avec imbalanced-learn et scikit-learn
#
# La bibliothèque imbalanced-learn fournit `RandomOverSampler` et `RandomUnderSampler`. Leur paramètre
# `sampling_strategy` est notre ratio, et leur méthode `fit_resample` renvoie les nouvelles lignes.

# %%
from imblearn.over_sampling import RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler

sur = RandomOverSampler(sampling_strategy=0.1, random_state=0)
sous = RandomUnderSampler(sampling_strategy=0.2, random_state=0)

X_sur, y_sur = sur.fit_resample(X_app, y_app)
X_deux, y_deux = sous.fit_resample(X_sur, y_sur)
print("Au départ        :", np.bincount(y_app))
print("Minorité copiée  :", np.bincount(y_sur))
print("Majorité réduite :", np.bincount(y_deux))

# %% [markdown]
# Les défauts passent de {{ n1 }} à {{ y_sur.sum() }}, puis les bons payeurs de {{ n0 }} à
# {{ len(y_deux) - y_deux.sum() }} : il en reste cinq pour un défaut. Pour ne jamais toucher au test, placez ces
# étapes dans le pipeline d'imbalanced-learn, qui rééchantillonne pendant `fit`, mais pas pendant `predict`.
# Celui de scikit-learn ne les accepte pas.
#
# Les poids et le seuil ne demandent que scikit-learn : `class_weight` donne un poids à chaque classe, et
# `FixedThresholdClassifier` impose un seuil à un modèle. Comparons les trois solutions par validation croisée
# sur les lignes d'apprentissage. La fonction `cross_val_predict` prédit la classe des lignes de chaque pli
# avec un modèle ajusté sur les autres plis.

# %%
from imblearn.pipeline import make_pipeline
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    FixedThresholdClassifier,
    cross_val_predict,
)

logistique = LogisticRegression(solver="newton-cholesky")
candidats = {
    "Pipeline": make_pipeline(sur, sous, logistique),
    "Poids": LogisticRegression(
        solver="newton-cholesky", class_weight={0: 1, 1: 5}
    ),
    "Seuil": FixedThresholdClassifier(logistique, threshold=1 / 6),
}
bilans = {
    nom: metrics.confusion(y_app, cross_val_predict(candidat, X_app, y_app))
    for nom, candidat in candidats.items()
}
tables.scores(
    bilans,
    ["recall", "precision"],
    caption="Sur les plis mis de côté",
    digits=0,
)

# %% tags=["hide"]
assert np.ptp([m.recall for m in bilans.values()]) < 0.06
assert np.ptp([m.precision for m in bilans.values()]) < 0.06
assert len(y_deux) == 6 * y_deux.sum()

from sklearn.pipeline import Pipeline
from sklearn.utils.class_weight import compute_sample_weight

assert np.allclose(compute_sample_weight("balanced", y_app), poids)
refuse = False
try:
    Pipeline([("sur", sur), ("modele", logistique)]).fit(X_app, y_app)
except TypeError:
    refuse = True
assert refuse

# %% [markdown]
# Les trois colonnes sont voisines, comme prévu : le facteur $m$ vaut {{ 0.2 * n0 / n1:.1f }} pour le
# pipeline, et 5 pour les poids comme pour le seuil.
#
# Vous rencontrerez souvent `class_weight="balanced"`.
# Ce réglage donne à chaque classe le même poids total : c'est le ratio de 1, avec le prix des erreurs
# qu'il sous-entend.
#
# Reste une idée : au lieu de recopier les défauts, en inventer de nouveaux. C'est l'objet de la
# [leçon suivante](smote.md).
#
# ## À retenir
#
# - Comparez toujours l'exactitude à celle de la règle qui prédit la classe majoritaire. Regardez surtout
#   le rappel, la précision et le coût des erreurs.
# - On sous-échantillonne la majorité, on sur-échantillonne la minorité. Aucune de ces méthodes n'ajoute
#   d'information.
# - Pour une régression logistique, multiplier le ratio par $m$ revient à peu près à ajouter $\ln m$ à
#   l'ordonnée à l'origine. Le seuil $1/(1 + m)$ donne presque les mêmes décisions, sans fausser les probabilités.
# - L'égalité des classes n'est pas un but : le bon réglage dépend du prix des erreurs.
# - Découpez d'abord, et ne rééquilibrez que les lignes d'apprentissage.

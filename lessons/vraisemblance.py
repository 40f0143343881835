# ---
# givens: [0.5, 0.9, 0.8, 0.4, 0.01, 0.99, 0.001]
# ---

# %% [markdown]
# # Ajuster le modèle : la vraisemblance
#
# *Objectif : comprendre d'où viennent les coefficients, et les calculer vous-même. Prérequis : la
# [sigmoïde](sigmoide.md), les dérivées et le produit de matrices.*
#
# Jusqu'ici, les coefficients vous étaient donnés, ou sortaient d'un appel à `fit`. Comment cette
# fonction choisit-elle, parmi toutes les courbes en S, celle qui convient le mieux aux données ? Il lui
# faut deux choses : une façon de noter une courbe, et une méthode pour trouver la mieux notée.
#
# ## Noter une courbe
#
# Imaginons six clients d'une banque, dont nous connaissons le solde de carte de crédit. Trois ont fait
# défaut : c'est la classe positive. Chaque courbe attribue une probabilité à ce qui est réellement
# arrivé à chacun : $p$ s'il a fait défaut, $1 - p$ s'il a payé. Multiplions ces six probabilités.
#
# Sur la figure, un trait relie chaque client à la courbe : plus il est court, plus la courbe jugeait
# probable ce qui lui est arrivé. Le point milieu est fixé, et vous réglez la raideur avec $\beta_1$. Quel
# coefficient rend le produit le plus grand ? Pourquoi une courbe très raide fait-elle moins bien ?

# %% tags=["hide-code"]
import numpy as np

from frenchtext import number
from logitlab import charts, descent, exercises, models
from logitlab.display.axis import Axis
from logitlab.explore import choice, explorable, slider, steps
from logitlab.figures import likelihood

CLASSES = ("Bon payeur", "Défaut")
SIX = np.array([0.5, 0.9, 1.2, 1.4, 1.7, 2.1])
MILIEU = SIX.mean()
AXE = Axis("Solde (milliers de dollars)", (0.3, 2.3))


def chances(issues, pente):
    return models.sigmoid((2 * issues - 1) * pente * (SIX - MILIEU))


def six_clients(issues, pente_max, pas, haut):
    pentes = np.linspace(0, pente_max, 81)
    produits = np.array([chances(issues, b).prod() for b in pentes])
    courbe = likelihood.likelihood_curve(pentes, produits, top=haut)

    @explorable(
        pente=slider("Coefficient β₁", 0, pente_max, step=pas, value=2)
    )
    def vue(pente):
        facteurs = chances(issues, pente)
        beta = (-pente * MILIEU, pente)
        return (
            [
                likelihood.residuals(
                    SIX, issues, beta, axis=AXE, classes=CLASSES
                ),
                courbe.add(charts.spot(pente, facteurs.prod())),
            ],
            " × ".join(number(f, ".2f") for f in facteurs)
            + f" ≈ **{number(facteurs.prod(), '.3f')}**",
        )

    return vue


melanges = np.array([0, 0, 1, 0, 1, 1])
six_clients(melanges, 20, 1, 0.12)

# %% tags=["hide"]
six = models.fit(SIX, melanges)
pente_six = six.coefficients[0]
assert np.isclose(-six.intercept / pente_six, MILIEU)
assert set(np.argsort(chances(melanges, 20))[:2]) == {2, 3}
assert chances(melanges, 20).prod() < chances(melanges, pente_six).prod() / 2

# %% [markdown]
# Le produit culmine à {{ np.exp(six.log_likelihood):.3f }}, pour un coefficient de {{ pente_six:.1f }}.
# Une courbe plate ne distingue pas les clients. Une courbe très raide est sûre d'elle, et les deux
# clients du milieu, qui la contredisent, lui coûtent cher.
#
# Ce produit est la **vraisemblance** (*likelihood*) : la probabilité que le modèle donne aux résultats
# observés. La méthode du **maximum de vraisemblance** retient les coefficients qui la rendent la plus
# grande.
#
# Écrivons la vraisemblance de $n$ lignes. Le résultat $y_i$ de la ligne $i$ suit une **loi de
# Bernoulli** : il vaut 1 avec la probabilité $p_i = \sigma(z_i)$, et 0 sinon. L'expression
# $p_i^{y_i}(1 - p_i)^{1 - y_i}$ réunit les deux cas, puisqu'elle vaut $p_i$ si $y_i = 1$ et $1 - p_i$
# si $y_i = 0$. Si les lignes sont indépendantes, leurs probabilités se multiplient :
#
# $$L(\beta) = \prod_{i=1}^{n} p_i^{y_i}\,(1 - p_i)^{1 - y_i}.$$
#
# Les données sont fixées ; ce qui varie, c'est le vecteur $\beta$ des coefficients, dont dépend chaque
# $p_i$. Notez que $L(\beta)$ n'est pas la probabilité que $\beta$ soit le bon.
#
# ## De la vraisemblance à la perte
#
# Un produit de milliers de probabilités peut être si petit que l'ordinateur l'arrondit à zéro. On en prend
# donc le logarithme, qui change le produit en somme sans déplacer le maximum. C'est la
# **log-vraisemblance** $\ell = \ln L$. En changeant son signe et en divisant par $n$, on obtient une
# quantité à minimiser, $J = -\ell / n$ :
#
# $$\begin{aligned} J(\beta) = -\frac{1}{n} \sum_{i=1}^{n} \big[\, & y_i \ln p_i \\ & + (1 - y_i) \ln(1 - p_i) \big]. \end{aligned}$$
#
# C'est la **perte logistique** (*log loss*), aussi appelée entropie croisée (*cross-entropy*). Dans le
# crochet, l'un des deux termes est toujours nul : une ligne coûte $-\ln p_i$ si elle est positive, et
# $-\ln(1 - p_i)$ sinon. $J$ est la moyenne de ces pertes. Voyez ce que coûte une seule
# prédiction, selon qu'elle est hésitante ou catégorique.

# %% tags=["hide-code"]
pertes = likelihood.prediction_loss(CLASSES)


@explorable(
    verite=choice("Réalité", {"Défaut": 1, "Bon payeur": 0}),
    p=slider("Probabilité de défaut", 0.01, 0.99, step=0.01, value=0.7),
)
def une_prediction(verite, p):
    donnee = p if verite else 1 - p
    return (
        pertes.add(charts.spot(p, -np.log(donnee))),
        f"La vraie classe reçoit la probabilité {number(donnee, '.2f')}. "
        f"Perte : −ln {number(donnee, '.2f')} = **{number(-np.log(donnee), '.2f')}**.",
    )


une_prediction

# %% [markdown]
# Pour un client qui fait défaut, annoncer 0,99 coûte {{ -np.log(0.99):.2f }}, annoncer 0,5 coûte
# {{ -np.log(0.5):.2f }}, et annoncer 0,01 coûte {{ -np.log(0.01):.2f }}. La perte n'a pas de plafond :
# une seule erreur commise avec aplomb peut peser plus que de nombreuses hésitations. Aucun seuil
# n'intervient dans ce calcul : l'ajustement note des probabilités, il ne compte pas les erreurs de
# classement.

# %% tags=["hide"]
trois = np.array([0.9, 1 - 0.8, 0.4])

# %% [markdown] tags=["exercise"]
# Un modèle annonce à trois clients des probabilités de défaut de 0,9, de 0,8 et de 0,4. Le premier et
# le troisième font défaut, le deuxième paie. Calculez la vraisemblance, puis la perte logistique $J$.
#
# ??? tip "Indice"
#     Quelle probabilité le modèle donnait-il à ce qu'a fait le deuxième client ?
#
# ??? success "Solution"
#     $L = 0,9 \times (1 - 0,8) \times 0,4 = {{ trois.prod():.3f }}$, donc
#     $J = -\frac{1}{3} \ln {{ trois.prod():.3f }} = {{ -np.log(trois).mean():.2f }}$. Le deuxième client
#     fournit à lui seul {{ np.log(trois[1]) / np.log(trois).sum():.0% }} de la perte.

# %% tags=["hide-code"]
exercises.numeric(
    "trois-clients",
    exercises.step(
        "Vraisemblance",
        trois.prod(),
        digits=3,
        wrong=[
            (
                0.9 * 0.8 * 0.4,
                "Le deuxième client a payé : son facteur est $1 - p$.",
            ),
            (
                0.9 * 0.4,
                "Les bons payeurs comptent aussi, chacun pour $1 - p$.",
            ),
            (
                trois.sum(),
                "Les probabilités d'événements indépendants se multiplient.",
            ),
        ],
    ),
    exercises.step(
        "Perte logistique",
        -np.log(trois).mean(),
        digits=2,
        wrong=[
            (
                -np.log(trois).sum(),
                "C'est la somme des pertes. Divisez par le nombre de clients.",
            ),
            (
                np.log(trois).mean(),
                "Il manque le signe moins : une perte est positive.",
            ),
            (
                -np.log10(trois).mean(),
                "Prenez le logarithme népérien, et non le logarithme décimal.",
            ),
        ],
    ),
)

# %% [markdown]
# Passons aux données simulées de l'échantillon de crédit, avec le solde pour seule variable, en
# milliers de dollars. La matrice $X$ a une ligne par client. Sa première colonne ne contient que des 1,
# si bien que le produit $X\beta$ donne tous les scores $z_i = \beta_0 + \beta_1 x_i$ d'un coup. En NumPy,
# ce produit de matrices s'écrit `X @ beta`. Essayons quatre couples $(\beta_0, \beta_1)$. Toutes les pertes
# qui suivent sont mesurées sur ces lignes d'ajustement.

# %%
import numpy as np

from logitlab import datasets, models

solde, y = datasets.load("default_sample", ["balance"])
X = np.column_stack([np.ones(len(y)), solde])


def perte(beta):
    p = models.sigmoid(X @ beta)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


for beta in ([0, 0], [-4, 3], [-8, 6], [-16, 12]):
    print(f"{beta} : {perte(beta):.4f}")

# %% tags=["hide"]
reference = models.fit(solde, y)
minimum = perte(reference.parameters)
assert np.isclose(perte([0, 0]), np.log(2))
assert perte([-8, 6]) < min(perte([-4, 3]), perte([-16, 12]))

# %% [markdown]
# Avec des coefficients nuls, le modèle annonce 0,5 à chacun des {{ len(y) }} clients, et la perte vaut
# $\ln 2$. Les trois autres essais ont la même frontière, donc les mêmes erreurs de classement, mais des
# pertes différentes : `[-4, 3]` est trop timide, et `[-16, 12]` trop sûr de lui. Pour faire mieux que
# tâtonner, il faut savoir dans quelle direction la perte diminue.
#
# ## La pente et la courbure
#
# Le **gradient** $\nabla J$ est le vecteur des dérivées de $J$ par rapport à chaque coefficient. Pour le
# calculer, écrivons la perte d'une ligne en fonction de son score $z$. Comme $p = e^z / (1 + e^z)$ et
# $1 - p = 1 / (1 + e^z)$, on a
#
# $$\begin{aligned} \ln p &= z - \ln(1 + e^z), \\ \ln(1 - p) &= -\ln(1 + e^z). \end{aligned}$$
#
# Reportons ces deux expressions dans $-y \ln p - (1 - y) \ln(1 - p)$. Les termes en $y \ln(1 + e^z)$
# s'éliminent, et il reste
#
# $$\ln(1 + e^z) - y z.$$
#
# Sa dérivée par rapport à $z$ est $e^z / (1 + e^z) - y$, c'est-à-dire $p - y$ : l'écart entre la
# prédiction et la réalité. Quant à la dérivée de $z_i$ par rapport à $\beta_j$, c'est $x_{ij}$, le nombre
# situé à la ligne $i$ et dans la colonne $j$ de $X$. Multiplions ces deux dérivées, puis faisons la moyenne
# sur les lignes :
#
# $$\frac{\partial J}{\partial \beta_j} = \frac{1}{n} \sum_{i=1}^{n} (p_i - y_i)\, x_{ij}.$$
#
# Rangeons les $p_i$ dans un vecteur $p$, et les $y_i$ dans un vecteur $y$. La transposée $X^\top$ permet
# d'écrire toutes ces sommes à la fois :
#
# $$\boxed{\nabla J = \frac{1}{n} X^\top (p - y)}$$
#
# Dérivons encore, cette fois par rapport à $\beta_k$. Seul $p_i$ en dépend, et la dérivée de la sigmoïde
# est $p(1 - p)$ : on obtient la moyenne des $p_i(1 - p_i)\, x_{ij}\, x_{ik}$. Ces dérivées secondes forment
# une matrice, la **hessienne** :
#
# $$\boxed{H = \frac{1}{n} X^\top W X}$$
#
# où $W$ est la matrice diagonale des poids $p_i(1 - p_i)$. La hessienne mesure la courbure de la perte.
# Comme les poids sont positifs, $J$ est **convexe** : elle ne s'incurve que vers le haut, comme une
# cuvette. Il n'y a pas de creux secondaire où rester coincé, et un point où le gradient s'annule est un
# minimum global.
#
# ??? note "Pourquoi la perte est convexe"
#     Déplaçons-nous en ligne droite dans une direction $v$. La dérivée seconde de $J$ le long de cette
#     droite vaut
#
#     $$v^\top H v = \frac{1}{n} \sum_{i=1}^{n} p_i (1 - p_i)\, (x_i^\top v)^2,$$
#
#     où $x_i^\top$ est la ligne $i$ de $X$. Aucun terme n'est négatif, donc $J$ est convexe. La somme n'est
#     nulle que si $Xv = 0$. Pour $v \neq 0$, cela signifie qu'une colonne se déduit des autres. En dehors
#     de ce cas, $J$ est strictement convexe, et son minimum, s'il existe, est unique.
#
#     Les moindres carrés n'offrent pas cette garantie : à cause de la sigmoïde, la somme des
#     $(y_i - p_i)^2$ n'est en général pas une fonction convexe de $\beta$.
#
# Au minimum, le gradient est nul, ce qui donne une équation par coefficient :
#
# $$\sum_{i=1}^{n} p_i\, x_{ij} = \sum_{i=1}^{n} y_i\, x_{ij}.$$
#
# Celle de la colonne de 1 dit que la somme des probabilités annoncées égale le nombre de positifs. En
# régression linéaire, les équations analogues sont linéaires en $\beta$, et une formule les résout.
# Ici, les sigmoïdes empêchent d'isoler $\beta$ : **il n'existe pas de formule générale**, et il faut
# s'approcher de la solution par étapes. Seuls quelques cas simples, comme le suivant, se résolvent à la
# main.

# %% tags=["hide"]
fumeur = np.repeat([0, 1], 10)
malade = np.concatenate([np.arange(10) < 2, np.arange(10) < 6])
b0, b1 = models.fit(fumeur, malade).parameters
assert np.allclose([b0, b1], np.log([2 / 8, 6]))

# %% [markdown] tags=["exercise"]
# Une étude compte 2 malades parmi 10 non-fumeurs ($x = 0$) et 6 malades parmi 10 fumeurs ($x = 1$). La
# classe positive est la maladie. À l'aide des équations ci-dessus, trouvez $\beta_0$ et $\beta_1$.
#
# ??? tip "Indice"
#     Dans l'équation de la colonne $x$, il ne reste que les fumeurs, qui ont tous la même probabilité.
#     Que vaut-elle ?
#
# ??? tip "Second indice"
#     Le logit de cette probabilité est $\beta_0 + \beta_1$. Celui des non-fumeurs est $\beta_0$.
#
# ??? success "Solution"
#     L'équation de la colonne $x$ donne $10\, p = 6$ chez les fumeurs. En la retranchant de celle de la
#     colonne de 1, on trouve $10\, p = 2$ chez les non-fumeurs : le modèle reproduit les deux proportions.
#     Ainsi $\beta_0 = \ln(2/8) = {{ b0:.2f }}$, et $\beta_1 = \ln(6/4) - \ln(2/8) = {{ b1:.2f }}$. Le
#     rapport de cotes $e^{\beta_1}$ vaut {{ np.exp(b1):.0f }}.

# %% tags=["hide-code"]
exercises.numeric(
    "deux-groupes",
    exercises.step(
        "β₀",
        b0,
        digits=2,
        wrong=[
            (
                2 / 10,
                "C'est la probabilité des non-fumeurs. Prenez son logit.",
            ),
            (
                np.log(2 / 10),
                "Prenez le logarithme de la cote, et non celui de la probabilité.",
            ),
            (
                models.logit(8 / 20),
                "C'est le logit de tout le groupe. Le score $\\beta_0$ est celui des seuls non-fumeurs.",
            ),
        ],
    ),
    exercises.step(
        "β₁",
        b1,
        digits=2,
        wrong=[
            (
                b0 + b1,
                "C'est le score des fumeurs, $\\beta_0 + \\beta_1$. Retranchez $\\beta_0$.",
            ),
            (
                np.exp(b1),
                "C'est le rapport de cotes. Le coefficient est son logarithme.",
            ),
            (
                np.log(6 / 2),
                "Vous avez comparé les probabilités. Il faut comparer les cotes.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Descendre la pente
#
# Le gradient indique la direction dans laquelle la perte monte le plus vite. La **descente de
# gradient** (*gradient descent*) fait un pas dans le sens opposé, recalcule le gradient, et
# recommence :
#
# $$\beta \leftarrow \beta - \eta\, \nabla J(\beta).$$
#
# Le nombre $\eta$, appelé **taux d'apprentissage** (*learning rate*), règle la longueur des pas, et chaque
# pas est une **itération**. Partons de coefficients nuls, avec $\eta = 3$. En NumPy, $X^\top$ s'écrit
# `X.T`.

# %%
beta = np.zeros(2)
for iteration in range(1, 3001):
    p = models.sigmoid(X @ beta)
    gradient = X.T @ (p - y) / len(y)
    beta = beta - 3 * gradient
    if iteration in (1, 10, 100, 1000, 3000):
        print(f"{iteration:4} {beta.round(4)} {perte(beta):.4f}")

# %% tags=["hide"]
assert np.array_equal(beta.round(4), reference.parameters.round(4))
reduit = models.standardize(solde)
reference_reduite = models.fit(reduit, y)

# %% [markdown]
# On lit, de gauche à droite, le numéro de l'itération, les deux coefficients et la perte. Celle-ci baisse
# vite au début, puis très lentement : après mille itérations, les coefficients bougent
# encore.
#
# Pour comprendre pourquoi, regardons la perte d'en haut, comme un relief sur une carte. Chaque point
# est un modèle, et chaque courbe de niveau relie des modèles de même perte. Faites avancer la descente,
# augmentez le taux, puis recommencez avec le solde [standardisé](frontiere.md).

# %% tags=["hide-code"]
TAUX = (1, 3, 5, 10)
ITERATIONS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50)
soldes = {"Brut": solde, "Standardisé": reduit}
cartes = {
    "Brut": likelihood.loss_contours(
        solde,
        y,
        intercepts=(-14, 2),
        slopes=(-1.5, 10.5),
        caption="La perte, avec le solde brut",
    ),
    "Standardisé": likelihood.loss_contours(
        reduit,
        y,
        intercepts=(-9, 7),
        slopes=(-1.5, 10.5),
        caption="La perte, avec le solde standardisé",
    ),
}
chemins = {
    (nom, taux): descent.gradient_path(x, y, [0, 0], rate=taux, steps=50)
    for nom, x in soldes.items()
    for taux in TAUX
}


@explorable(
    echelle=choice("Solde", list(soldes)),
    taux=choice("Taux d'apprentissage η", TAUX, value=3),
    k=slider("Itérations", ITERATIONS, value=10),
)
def descente(echelle, taux, k):
    chemin = chemins[echelle, taux][: k + 1]
    atteinte = descent.loss(soldes[echelle], y, chemin[-1])
    trace = likelihood.trail(chemin, colour="purple", label="Descente")
    return (
        cartes[echelle].add(*trace),
        f"Itération {k} : la perte vaut **{number(atteinte, '.3f')}**, "
        f"pour un minimum de {number(minimum, '.3f')}.",
    )


descente


# %% tags=["hide"]
def ecarts(x, taux, combien):
    chemin = descent.gradient_path(x, y, [0, 0], rate=taux, steps=combien)
    return descent.loss(x, y, chemin) - minimum


lent, rapide = (
    int(np.argmax(ecarts(x, 3, 300) < 0.001)) for x in (solde, reduit)
)
courbures, courbures_reduites = (
    np.linalg.eigvalsh(descent.hessian(x, y, m.parameters))
    for x, m in ((solde, reference), (reduit, reference_reduite))
)
millieme = descent.gradient_path(solde, y, [0, 0], rate=3, steps=1000)[-1]
assert not np.array_equal(millieme.round(3), beta.round(3))
assert lent > 5 * rapide > 0 and solde.min() >= 0
assert 3 < 2 / courbures[1] < 10 < 2 / courbures_reduites[1]
assert np.any(np.diff(ecarts(solde, 10, 50)) > 0.1)
assert np.allclose(
    reference.probability(solde), reference_reduite.probability(reduit)
)

# %% [markdown]
# Avec le solde brut, la cuvette est une vallée longue et étroite. En effet, aucun solde n'est négatif :
# augmenter $\beta_1$ fait monter les scores, et une baisse de $\beta_0$ suffit presque à compenser cette
# hausse. Un petit taux avance à peine le long de la vallée. Un grand taux rebondit d'un versant à l'autre,
# et la perte peut même remonter.
#
# Standardiser arrondit la cuvette. Avec $\eta = 3$, il suffit alors de {{ rapide }} itérations, au lieu
# de {{ lent }}, pour arriver à moins de 0,001 de la perte minimale. Les coefficients changent, puisque la
# variable a changé d'origine et d'unité, mais, sans pénalité, le modèle final annonce exactement les mêmes
# probabilités. Le gain est encore plus net quand plusieurs variables ont des ordres de grandeur très
# différents.
#
# ??? note "Quel taux est trop grand ?"
#     Sur une parabole de courbure $\lambda$, chaque itération multiplie la distance au minimum par
#     $|1 - \eta \lambda|$. Il faut donc $\eta < 2 / \lambda$. Près du minimum, les courbures extrêmes sont
#     les valeurs propres de $H$ : la plus grande limite le taux, et la plus petite fixe alors la vitesse.
#
#     Avec le solde brut, elles valent {{ courbures[1]:.3f }} et {{ courbures[0]:.4f }}. Au-delà de
#     $\eta = {{ 2 / courbures[1]:.1f }}$, la descente ne peut plus se stabiliser au minimum. Le rapport des
#     deux courbures, appelé conditionnement, vaut {{ courbures[1] / courbures[0]:.0f }} ; la
#     standardisation le ramène à {{ courbures_reduites[1] / courbures_reduites[0]:.0f }}.

# %% [markdown] tags=["exercise"]
# Les données sont parfois regroupées, comme celles des fumeurs. Chaque ligne de `X`, qui contient déjà sa
# colonne de 1, décrit alors un groupe. Le tableau `effectifs` donne le nombre de personnes de chaque groupe,
# et le tableau `positifs` son nombre de malades : tous deux contiennent des entiers. Écrivez une itération de
# la descente de gradient, $J$ restant la perte moyenne par personne.
#
# ??? tip "Indice"
#     Les membres d'un groupe ont tous la même probabilité, que donne `1 / (1 + np.exp(-z))`. Que vaut la
#     somme des $p_i - y_i$ chez les dix fumeurs, dont six sont malades ?
#
# ??? success "Solution"
#     Dans un groupe, la somme des $p_i - y_i$ est le nombre de malades attendu, `effectifs * p`, moins le
#     nombre observé. On multiplie ces écarts par $X^\top$, puis on divise par le nombre total de personnes.


# %% tags=["hide-code"]
def un_pas(X, effectifs, positifs, beta, taux):
    """Les coefficients après une itération."""
    p = 1 / (1 + np.exp(-(X @ beta)))
    ecarts = effectifs * p - positifs
    gradient = X.T @ ecarts / effectifs.sum()
    return beta - taux * gradient


def monte(X, effectifs, positifs, beta, taux):
    p = 1 / (1 + np.exp(-(X @ beta)))
    return beta + taux * X.T @ (effectifs * p - positifs) / effectifs.sum()


def sans_moyenne(X, effectifs, positifs, beta, taux):
    p = 1 / (1 + np.exp(-(X @ beta)))
    return beta - taux * X.T @ (effectifs * p - positifs)


def par_groupe(X, effectifs, positifs, beta, taux):
    p = 1 / (1 + np.exp(-(X @ beta)))
    return beta - taux * X.T @ (effectifs * p - positifs) / len(X)


def sans_poids(X, effectifs, positifs, beta, taux):
    p = 1 / (1 + np.exp(-(X @ beta)))
    return beta - taux * X.T @ (p - positifs / effectifs) / len(X)


def sans_effectifs(X, effectifs, positifs, beta, taux):
    p = 1 / (1 + np.exp(-(X @ beta)))
    return beta - taux * X.T @ (p - positifs) / effectifs.sum()


def sans_taux(X, effectifs, positifs, beta, taux):
    p = 1 / (1 + np.exp(-(X @ beta)))
    return beta - X.T @ (effectifs * p - positifs) / effectifs.sum()


def autre_essai(hasard):
    groupes, colonnes = hasard.integers(2, 7), hasard.integers(2, 5)
    X = hasard.integers(-4, 5, size=(groupes, colonnes)) / 2
    X[:, 0] = 1
    effectifs = hasard.integers(1, 13, size=groupes)
    positifs = hasard.integers(effectifs + 1)
    beta = hasard.integers(-10, 11, size=colonnes) / 10
    return X, effectifs, positifs, beta, hasard.integers(1, 21) / 10


deux_groupes = (
    np.array([[1.0, 0], [1, 1]]),
    np.array([10, 10]),
    np.array([2, 6]),
)
trois_groupes = (
    np.array([[1.0, 0], [1, 1], [1, 3]]),
    np.array([8, 5, 2]),
    np.array([1, 3, 1]),
)
exercises.code(
    "un-pas",
    un_pas,
    inputs=[
        (*trois_groupes, np.array([-1.0, 2.0]), 0.5),
        (*deux_groupes, np.array([0.0, 0.0]), 1),
    ],
    draw=autre_essai,
    wrong=[
        (
            monte,
            "Vous remontez la pente : il faut retrancher le gradient, calculé avec les écarts $p - y$.",
        ),
        (
            sans_moyenne,
            "La perte est une moyenne : divisez le gradient par le nombre total de personnes.",
        ),
        (
            par_groupe,
            "Vous avez divisé par le nombre de groupes. Divisez par le nombre total de personnes.",
        ),
        (
            sans_poids,
            "Vous donnez le même poids à tous les groupes. Chacun doit peser autant que son effectif.",
        ),
        (
            sans_effectifs,
            "Vous comparez une probabilité à un nombre de malades. Multipliez-la par l'effectif du groupe.",
        ),
        (sans_taux, "Multipliez le gradient par le taux d'apprentissage."),
    ],
)

# %% tags=["hide"]
assert np.allclose(
    un_pas(*deux_groupes, np.array([-1.0, 2.0]), 3),
    descent.gradient_path(fumeur, malade, [-1, 2], rate=3, steps=1)[-1],
)

# %% [markdown]
# ## Tenir compte de la courbure
#
# La descente ne connaît que la pente. La méthode de **Newton-Raphson** se sert aussi de la courbure, pour
# faire de grands pas là où la pente change peu et de petits pas là où elle change vite. La hessienne dit
# comment le gradient varie : si l'on ajoute un vecteur $d$ aux coefficients, il vaut à peu près
# $\nabla J + H d$. Choisissons le déplacement qui l'annule, $d = -H^{-1} \nabla J$ :
#
# $$\beta \leftarrow \beta - H^{-1}\, \nabla J(\beta).$$
#
# Cela revient à remplacer la perte par la cuvette parabolique qui lui ressemble le plus au point où
# l'on se trouve, et à sauter au fond de celle-ci. Il n'y a plus de taux à régler. Dans le code,
# `X.T * p * (1 - p)` calcule $X^\top W$ sans construire $W$, et `np.linalg.solve` obtient $H^{-1} \nabla J$
# en résolvant un système, sans inverser $H$.

# %%
beta = np.zeros(2)
for iteration in range(1, 8):
    p = models.sigmoid(X @ beta)
    gradient = X.T @ (p - y) / len(y)
    hessienne = (X.T * p * (1 - p)) @ X / len(y)
    beta = beta - np.linalg.solve(hessienne, gradient)
    print(f"{iteration} {beta.round(4)} {perte(beta):.4f}")

# %% tags=["hide"]
newton = descent.newton_path(solde, y, [0, 0], steps=7)
acquis = int(np.argmax((newton.round(4) == beta.round(4)).all(axis=1)))
assert np.allclose(beta, reference.parameters, rtol=1e-10)
assert np.isclose(models.sigmoid(X @ beta).sum(), y.sum())
distances = np.abs(newton - reference.parameters).max(axis=1)
assert distances[5] < distances[4] ** 2 and distances[6] < distances[5] ** 2
newton_reduit = descent.newton_path(reduit, y, [0, 0], steps=2)[-1]
assert np.isclose(descent.loss(reduit, y, newton_reduit), perte(newton[2]))
egare = descent.newton_path(solde, y, [0, 2], steps=3)
assert descent.loss(solde, y, egare[-1]) > 10 * perte([0, 2])

# %% [markdown]
# En {{ acquis }} itérations, les quatre décimales affichées ne bougent plus. Près du minimum, le nombre de
# décimales exactes double à peu près à chaque fois. La somme des probabilités annoncées vaut alors
# {{ models.sigmoid(X @ beta).sum():.1f }}, pour {{ y.sum() }} défauts, comme prévu. Suivez les deux
# méthodes pas à pas, sur le solde brut.


# %% tags=["hide-code"]
@explorable(k=steps("Itération", 7, value=1))
def course(k):
    lente = chemins["Brut", 3][: k + 1]
    return (
        cartes["Brut"].add(
            *likelihood.trail(
                newton[: k + 1], colour="green", label="Newton"
            ),
            *likelihood.trail(
                lente, colour="purple", label="Descente, η = 3"
            ),
            caption="Deux méthodes, un même départ",
        ),
        f"Perte à l'itération {k} : **{number(perte(newton[k]), '.4f')}** avec Newton, "
        f"**{number(perte(lente[-1]), '.4f')}** avec la descente.",
    )


course

# %% [markdown]
# Newton suit tout de suite l'axe de la vallée, et standardiser ne changerait rien à sa progression. En
# contrepartie, chaque itération construit et résout un système qui a autant d'équations que de
# coefficients, ce qui devient coûteux avec des milliers de variables. La méthode peut aussi s'égarer là où
# la parabole imite mal la perte : depuis $\beta_0 = 0$ et $\beta_1 = 2$, trois itérations font monter la perte de
# {{ perte([0, 2]):.2f }} à {{ descent.loss(solde, y, egare[-1]):.0f }}. Pour l'éviter, `models.fit`
# raccourcit tout pas qui ferait remonter la perte.
#
# La bibliothèque statsmodels emploie par défaut la méthode de Newton. De son côté, scikit-learn choisit
# d'office une méthode voisine, L-BFGS, qui estime la courbure à partir des derniers gradients, et qui profite
# donc, lui aussi, de variables standardisées.
#
# ## Quand le maximum n'existe pas
#
# Reprenons nos six clients, en échangeant le sort des deux du milieu. Les trois clients en défaut ont
# maintenant les trois soldes les plus élevés. Cherchez de nouveau le meilleur coefficient.

# %% tags=["hide-code"]
separes = np.sort(melanges)
six_clients(separes, 40, 2, 1.05)

# %% tags=["hide"]
montee = [chances(separes, b).prod() for b in range(200)]
assert np.all(np.diff(montee) > 0) and 0.999 < montee[-1] < 1

# %% [markdown]
# Cette fois, aucun coefficient n'est le meilleur. Plus aucun client ne contredit la courbe, et la raidir
# améliore les six facteurs à la fois. La vraisemblance s'approche de 1 sans jamais l'atteindre, tandis que
# le coefficient part à l'infini. C'est la **séparation complète** : une frontière classe toutes les lignes
# sans erreur. Elle guette surtout les petits échantillons et les modèles qui ont beaucoup de variables.
#
# La **séparation quasi complète** est plus discrète. Aucune ligne n'est du mauvais côté de la
# frontière, mais on ne peut pas éviter que certaines soient exactement dessus. Voici sept clients, dont trois ont déjà eu un incident
# de paiement. Essayons d'ajuster le modèle : le message d'erreur qui suit est voulu.

# %% tags=["raises"]
incident = np.array([0, 0, 0, 0, 1, 1, 1])
defaut = np.array([0, 1, 0, 1, 1, 1, 1])
models.fit(incident, defaut, names=["incident"])

# %% tags=["hide"]
import warnings

import statsmodels.api as sm

with warnings.catch_warnings(record=True) as alertes:
    warnings.simplefilter("always")
    force = sm.Logit(defaut, sm.add_constant(incident)).fit(disp=0)
assert alertes and not force.mle_retvals["converged"]
assert force.params[1] > 15 and force.bse[1] > 100 * force.params[1]

# %% [markdown]
# La bibliothèque du cours refuse, et nomme la colonne en cause. En effet, comme dans l'exercice des
# fumeurs, le modèle devrait reproduire la proportion de chaque groupe. Sans incident, deux clients sur
# quatre font défaut, d'où $\beta_0 = 0$. Avec un incident, c'est trois sur trois : il faudrait
# $\sigma(0 + \beta_1) = 1$, ce qu'aucun nombre ne vérifie. Les quatre clients sans incident, dont le score
# est nul, sont sur la frontière, et les trois autres du bon côté. Il suffit donc qu'une catégorie ait son
# propre coefficient, et que tous ses membres soient de la même classe.
#
# !!! warning "Erreur fréquente"
#     Prendre un coefficient gigantesque pour un effet gigantesque. Sur ces sept lignes, statsmodels
#     avertit qu'il n'a pas convergé, mais renvoie quand même un nombre. Ce nombre indique seulement où
#     l'algorithme s'est arrêté. Ne l'interprétez pas, et n'augmentez pas le nombre d'itérations : cherchez
#     la variable qui sépare les classes.
#
# Que faire de cette variable ? Si elle révèle l'issue après coup, comme le ferait « dossier transmis au
# recouvrement », retirez-la. Sinon, elle est peut-être très utile : regroupez les
# catégories rares, réunissez plus de données, ou ajoutez une **pénalité**, comme dans la leçon précédente.
# On maximise alors $\ell$ moins `penalty` fois $\beta_1^2 / 2$ : un grand coefficient a désormais un prix,
# et le maximum existe.

# %%
for penalite in (1, 0.1):
    modele = models.fit(incident, defaut, penalty=penalite)
    print(f"penalty={penalite} : {modele.coefficients[0]:.2f}")

# %% tags=["hide"]
retreci = np.exp(models.fit(fumeur, malade, penalty=1).coefficients[0])
assert 1 < retreci < np.exp(b1)
assert (
    modele.coefficients[0]
    > 2 * models.fit(incident, defaut, penalty=1).coefficients[0]
)

# %% [markdown]
# Le coefficient est fini, mais il dépend beaucoup de la pénalité choisie : sept lignes ne suffisent pas
# à le fixer. La pénalité tire les coefficients vers zéro même sans séparation. Dans l'exercice des
# fumeurs, `penalty=1`, qui équivaut au réglage par défaut de [scikit-learn](scikit-learn.md),
# ramènerait le rapport de cotes de {{ np.exp(b1):.0f }} à {{ retreci:.2f }}.

# %% [markdown] tags=["exercise"]
# On ajuste un modèle sans pénalité, avec une ordonnée à l'origine et une seule variable $x$. Chaque
# proposition donne les valeurs de $x$ de quatre lignes, deux négatives et deux positives. Dans quels
# cas n'existe-t-il aucune estimation finie ?
#
# ??? tip "Indice"
#     Cherchez une valeur de $x$ qui laisse tous les positifs d'un côté et tous les négatifs de l'autre.
#     Les lignes situées exactement sur cette valeur ne comptent pas.
#
# ??? success "Solution"
#     Avec les positifs en 1 et 2 et les négatifs en 4 et 9, la séparation est complète, et le coefficient
#     part vers $-\infty$. Quand les deux classes ne se touchent qu'en un point, 3 ou 1, elle est quasi
#     complète. Dans les deux autres cas, toute frontière laisse une ligne du mauvais côté, ce qui retient le coefficient.

# %% tags=["hide-code"]
exercises.choice(
    "separation",
    right=[
        (
            "Négatifs en 4 et 9 ; positifs en 1 et 2.",
            "La séparation est complète. Peu importe de quel côté sont les positifs.",
        ),
        (
            "Négatifs en 1 et 3 ; positifs en 3 et 5.",
            "La séparation est quasi complète : une frontière en 3 ne laisse personne du mauvais côté.",
        ),
        (
            "Négatifs en 0 et 1 ; positifs en 1 et 1.",
            "La séparation est quasi complète : il n'y a aucun positif en 0, et la probabilité annoncée y tend vers zéro.",
        ),
    ],
    wrong=[
        (
            "Négatifs en 1 et 4 ; positifs en 3 et 9.",
            "Les classes se chevauchent entre 3 et 4 : une courbe trop raide y serait punie.",
        ),
        (
            "Négatifs en 1 et 9 ; positifs en 4 et 5.",
            "Il faudrait deux frontières pour isoler les positifs, et le modèle n'en a qu'une.",
        ),
    ],
)

# %% tags=["hide"]
from logitlab.errors import SeparationError


def est_separe(x):
    try:
        models.fit(x, [0, 0, 1, 1])
    except SeparationError:
        return True
    return False


assert est_separe([4, 9, 1, 2]) and est_separe([1, 3, 3, 5])
assert not est_separe([1, 4, 3, 9]) and not est_separe([1, 9, 4, 5])

# %% [markdown]
# ## Comparer avec statsmodels
#
# Revenons à l'échantillon de crédit, où les classes se chevauchent. Nos quelques lignes de NumPy
# trouvent-elles la même chose qu'une bibliothèque de statistique ? `sm.Logit` attend les classes, puis
# la matrice $X$ avec sa colonne de 1 ; `disp=0` supprime le compte rendu des itérations.

# %%
import statsmodels.api as sm

resultat = sm.Logit(y, X).fit(disp=0)
print("Notre Newton :", beta.round(4))
print("statsmodels  :", resultat.params.round(4))
print(f"Notre -n J   : {-len(y) * perte(beta):.2f}")
print(f"statsmodels  : {resultat.llf:.2f}")

# %% tags=["hide"]
assert np.allclose(beta, resultat.params, rtol=1e-9)
assert np.isclose(-len(y) * perte(beta), resultat.llf)
assert resultat.mle_settings["optimizer"] == "newton"

# %% [markdown]
# Les coefficients sont les mêmes, et la log-vraisemblance `llf` est bien $-nJ$. La
# [leçon suivante](inference.md) tire de la hessienne un dernier renseignement : la marge d'erreur de
# ces coefficients.
#
# ## À retenir
#
# - La vraisemblance est la probabilité que le modèle donne aux résultats observés. La maximiser revient à
#   minimiser la perte logistique, qui punit surtout les erreurs commises avec assurance.
# - Le gradient est $X^\top(p - y)/n$ et la hessienne $X^\top W X / n$. La perte est convexe, mais aucune
#   formule générale ne donne son minimum.
# - La descente de gradient demande un taux bien choisi et gagne à travailler sur des variables
#   standardisées. Newton-Raphson se sert de la courbure et converge d'ordinaire en quelques itérations.
# - En cas de séparation, complète ou quasi complète, il n'existe pas d'estimation finie. Une pénalité en
#   fournit une, qui dépend de sa force.

# ---
# givens: [0.5, 0.25, 0.4, 0.9]
# ---

# %% [markdown]
# # SMOTE à l'épreuve
#
# *Objectif : comprendre comment SMOTE fabrique des exemples, et mesurer ses effets sur les décisions
# et sur la calibration. Prérequis :
# les [classes déséquilibrées](desequilibre.md), la [courbe ROC](roc.md) et la
# [calibration](calibration.md).*
#
# Une banque a très peu de défauts de paiement à montrer à son modèle. Les recopier ne lui apprend rien
# de neuf. Et si elle en inventait d'autres, qui leur ressemblent sans leur être identiques ? C'est l'idée
# de **SMOTE** (*Synthetic Minority Over-sampling Technique*), publiée en 2002. Beaucoup de tutoriels
# recommandent cette méthode dès qu'une classe est rare, tandis que des statisticiens affirment :
# « SMOTE ne fonctionne pas ». Qui a raison ? Voyons comment SMOTE procède, puis tranchons par l'expérience.
#
# ## Trois étapes pour un point
#
# Voici quelques clients au solde élevé, pris dans le jeu Default, dont les données sont simulées. La
# classe positive est le défaut, et c'est la minorité. Les voisins d'un défaut sont les autres défauts les plus
# proches de lui. Avancez jusqu'à la dernière étape, puis faites varier leur nombre $k$. Où
# les nouveaux points peuvent-ils tomber ?

# %% tags=["hide-code"]
import numpy as np

from frenchtext import number
from logitlab import charts, datasets, exercises, models, resampling
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.explore import choice, explorable, slider, steps
from logitlab.figures import smote as figures

clients, classe = datasets.load("default", ["balance", "income"])
retenus = np.append(
    np.flatnonzero((classe == 0) & (clients[:, 0] > 1))[:50],
    np.flatnonzero(classe == 1)[:10],
)
plan, classe = models.standardize(clients[retenus]), classe[retenus]
nuage = Chart(
    [
        charts.by_class(*plan.T, classe, ("Bon payeur",), opacity=0.45)[0],
        charts.by_class(*plan.T, classe, ("", "Défaut"), size=4.5, opacity=1)[
            1
        ],
    ],
    Axis("Solde standardisé"),
    Axis("Revenu standardisé"),
    "SMOTE, pas à pas",
    "Quelques défauts, aux soldes élevés, à droite d'un nuage de bons payeurs.",
    1.25,
)
ETAPES = {
    "Un positif": "**Première étape.** On tire au hasard un des défauts.",
    "Un voisin": "**Deuxième étape.** On tire un de ses k plus proches voisins parmi les défauts.",
    "Un point": "**Troisième étape.** On place un point au hasard sur le segment qui les relie.",
    "On recommence": "**On recommence**, ici jusqu'à ce que les deux classes aient le même effectif.",
}


@explorable(
    etape=steps("Étape", list(ETAPES)),
    k=slider("Nombre de voisins k", 1, 9, value=3),
)
def pas_a_pas(etape, k):
    return (
        figures.construction(nuage, plan, classe, row=7, k=k, step=etape),
        list(ETAPES.values())[etape],
    )


pas_a_pas

# %% [markdown]
# Les points créés tombent toujours sur un segment entre deux vrais défauts. Avec $k = 1$, ils forment
# quelques traits isolés. Quand $k$ grandit, les segments s'allongent et traversent le nuage, sans jamais
# sortir du contour des défauts connus. Pour fabriquer un point, SMOTE procède ainsi :
#
# 1. il tire un exemple $x$ de la classe minoritaire ;
# 2. il tire un exemple $v$ parmi les $k$ plus proches voisins de $x$ **dans cette même classe** (on prend
#    d'ordinaire $k = 5$) ;
# 3. il tire un nombre $u$ uniformément entre 0 et 1, et ajoute à la minorité le point
#
# $$\boxed{x_{\text{nouveau}} = x + u\,(v - x)}$$
#
# Le même $u$ sert à toutes les colonnes : on obtient $x$ pour $u = 0$, et $v$ pour $u = 1$. On recommence
# jusqu'à atteindre le **ratio** voulu, c'est-à-dire l'effectif de la minorité divisé par celui de la
# majorité.
#
# Pour trouver les voisins, SMOTE emploie la distance euclidienne : la racine de la somme des carrés des écarts,
# colonne par colonne. Il faut donc standardiser les colonnes. Sinon, celle dont les valeurs sont les plus
# dispersées, comme un revenu en dollars, décide presque seule de qui est voisin.
#
# Remarquez aussi que SMOTE ne regarde jamais où sont les négatifs : un segment peut passer au milieu des
# bons payeurs, et y semer de faux défauts.

# %% [markdown] tags=["exercise"]
# Un jeu d'apprentissage compte 200 négatifs et 4 positifs. SMOTE tire le positif $x = (2\ ;\ 10)$, son
# voisin $v = (6\ ;\ 2)$ et $u = 0,25$. Donnez les coordonnées du point créé. Combien de points faut-il
# créer pour atteindre un ratio de 0,4 ? Enfin, quelle est la plus grande valeur possible de $k$ ?
#
# ??? tip "Indice"
#     Partez de $x$ et faites un quart du chemin vers $v$. Pour le ratio, cherchez d'abord combien il faut
#     de positifs en tout.
#
# ??? success "Solution"
#     Le point a pour coordonnées $2 + 0,25 \times (6 - 2) = {{ 2 + (6 - 2) / 4:.0f }}$ et
#     $10 + 0,25 \times (2 - 10) = {{ 10 + (2 - 10) / 4:.0f }}$. Il faut {{ 0.4 * 200:.0f }} positifs en
#     tout, donc {{ 0.4 * 200 - 4:.0f }} de plus. Un point n'est pas son propre voisin : chaque positif en a
#     au plus {{ 4 - 1 }}.


# %% tags=["hide-code"]
def coordonnee(nom, x, v, u=0.25):
    return exercises.step(
        nom,
        x + u * (v - x),
        digits=1,
        wrong=[
            (
                v + u * (x - v),
                "Vous êtes parti du voisin. Il faut partir de $x$.",
            ),
            (
                x - u * (v - x),
                "Vous vous éloignez du voisin : le déplacement est $v - x$.",
            ),
            (
                x + u * v,
                "Multipliez $u$ par l'écart $v - x$, et non par $v$.",
            ),
        ],
    )


exercises.numeric(
    "un-point",
    coordonnee("Première coordonnée", 2, 6),
    coordonnee("Seconde coordonnée", 10, 2),
    exercises.step(
        "Points à créer",
        0.4 * 200 - 4,
        wrong=[
            (
                0.4 * 200,
                "C'est le nombre total de positifs. Certains existent déjà.",
            ),
            (200 - 4, "Cela donnerait un ratio de 1."),
            (
                round(200 * 0.4 / 0.6 - 4),
                "Le ratio compare les positifs aux négatifs, et non au total.",
            ),
        ],
    ),
    exercises.step(
        "Plus grand k",
        4 - 1,
        wrong=[
            (4, "Un point ne compte pas parmi ses propres voisins."),
            (
                200 + 4 - 1,
                "Les voisins sont cherchés parmi les seuls positifs.",
            ),
        ],
    ),
)

# %% [markdown]
# Appliquons SMOTE à toute la clientèle, décrite par le solde, le revenu et le statut d'étudiant. Nous
# voulons seulement compter les lignes : pour évaluer un modèle, il faudrait d'abord mettre le test de côté.

# %%
import numpy as np

from logitlab import comparison, datasets, models, resampling

X, y = datasets.load("default")
X_smote, y_smote = resampling.smote(models.standardize(X), y, k=5, seed=0)
print("Négatifs et positifs avant :", np.bincount(y))
print("Négatifs et positifs après :", np.bincount(y_smote))

# %% [markdown]
# Le tableau compte maintenant {{ y_smote.sum() }} défauts. Mais {{ len(y_smote) - len(y) }} d'entre eux
# ont été calculés à partir des {{ y.sum() }} autres : la banque n'a pas observé un seul client de plus.
#
# Il faut au moins $k + 1$ positifs dans les lignes d'apprentissage. Si nous n'en fournissons que quatre
# avec $k = 5$, la fonction s'arrête et dit pourquoi.

# %% tags=["raises"]
resampling.smote(X[:20], [1] * 4 + [0] * 16, k=5)

# %% [markdown] tags=["exercise"]
# Écrivez le cœur de SMOTE. `P` contient les positifs, un par ligne, tous distincts. La fonction renvoie
# le point situé à la fraction `u` du chemin qui va de `P[i]` à son voisin de rang `rang`. Le rang 1
# désigne le voisin le plus proche, pour la distance euclidienne. Deux voisins ne sont jamais à égalité.
#
# ??? tip "Indice"
#     `((P - P[i]) ** 2).sum(axis=1)` donne le carré de la distance de `P[i]` à chaque ligne.
#
# ??? tip "Second indice"
#     Appliqué à ces distances, `np.argsort` donne les numéros des lignes, de la plus proche à la plus
#     lointaine. Qui arrive en tête ?
#
# ??? success "Solution"
#     Le point lui-même, à distance nulle, occupe la position 0 du classement. Son voisin de rang 1 est
#     donc à la position 1.


# %% tags=["hide-code"]
def point_smote(P, i, rang, u):
    """Le point créé entre P[i] et son voisin de ce rang."""
    distances = ((P - P[i]) ** 2).sum(axis=1)
    voisin = P[np.argsort(distances)[rang]]
    return P[i] + u * (voisin - P[i])


def son_propre_voisin(P, i, rang, u):
    v = P[np.argsort(((P - P[i]) ** 2).sum(axis=1))[rang - 1]]
    return P[i] + u * (v - P[i])


def a_reculons(P, i, rang, u):
    v = P[np.argsort(((P - P[i]) ** 2).sum(axis=1))[rang]]
    return P[i] + u * (P[i] - v)


def depuis_le_voisin(P, i, rang, u):
    v = P[np.argsort(((P - P[i]) ** 2).sum(axis=1))[rang]]
    return v + u * (P[i] - v)


def autre_essai(hasard):
    n, colonnes = hasard.integers(4, 9), hasard.integers(2, 5)
    P, i = (
        hasard.integers(20, size=(n, colonnes)).astype(float),
        hasard.integers(n),
    )
    if len(set(((P - P[i]) ** 2).sum(axis=1))) < n:
        return autre_essai(
            hasard
        )  # deux voisins à égalité n'auraient pas de rang
    return P, i, hasard.integers(1, n), hasard.integers(1, 10) / 10


cinq = np.array([[0.0, 0], [5, 0], [3, 3], [1, 8], [9, 5]])
exercises.code(
    "point-smote",
    point_smote,
    inputs=[(cinq, 0, 1, 0.25), (cinq, 3, 2, 0.5), (cinq, 4, 3, 0.9)],
    draw=autre_essai,
    wrong=[
        (
            son_propre_voisin,
            "Vous comptez le point parmi ses propres voisins : il occupe la position 0 du classement.",
        ),
        (
            a_reculons,
            "Votre point s'éloigne du voisin. Le déplacement est `voisin - P[i]`.",
        ),
        (
            depuis_le_voisin,
            "Vous partez du voisin. Pour `u = 0`, il faut retrouver `P[i]`.",
        ),
    ],
)

# %% [markdown]
# ## Mettre SMOTE à l'épreuve
#
# « Fonctionner » peut vouloir dire trois choses, et chacune a ses mesures.
#
# - **Mieux ordonner** les cas, du moins risqué au plus risqué : c'est ce que jugent l'AUC et la précision
#   moyenne.
# - **Donner de meilleures probabilités** : le score de Brier, moyenne de $(p - y)^2$, doit baisser, et le
#   risque moyen annoncé rester proche de la prévalence.
# - **Mieux décider** : on regarde ensemble le rappel et la précision.
#
# La fonction `compare` mène une validation croisée à cinq plis, stratifiée pour que chaque pli ait sa part de
# positifs. À chaque tour, la standardisation, SMOTE et la régression logistique ne voient que quatre
# plis. Le cinquième, intact, sert à mesurer. Ajoutons un concurrent très simple : le modèle sans
# correction, mais avec un seuil abaissé jusqu'à la prévalence. Les deux autres gardent le seuil de 0,5.
# Tous trois ont la pénalité par défaut de scikit-learn.

# %%
from logitlab.figures.smote import means

essai = comparison.compare(X, y, methods=["aucune", "smote", "seuil"])
sans, avec, abaisse = essai.values()
means(
    {"Sans": sans, "SMOTE": avec, "Seuil abaissé": abaisse},
    caption="Default : moyennes sur les cinq plis mis de côté",
)

# %% [markdown]
# Le rappel bondit de {{ sans.recall.mean():.0% }} à {{ avec.recall.mean():.0% }}. C'est le chiffre que
# l'on cite en faveur de SMOTE, mais lisez les autres lignes.
#
# L'AUC vaut {{ sans.auc.mean():.2f }} sans SMOTE et {{ avec.auc.mean():.2f }} avec lui : les clients ne
# sont pas mieux ordonnés. Le score de Brier passe de {{ sans.brier.mean():.2f }} à
# {{ avec.brier.mean():.2f }}, et le risque moyen de {{ sans.mean_risk.mean():.2f }} à
# {{ avec.mean_risk.mean():.2f }}, pour une prévalence de {{ y.mean():.2f }} : les probabilités sont
# devenues fausses. Quant au gain de rappel, il se paie en fausses alertes : la précision tombe de
# {{ sans.precision.mean():.0% }} à {{ avec.precision.mean():.0% }}. La dernière colonne fait le même
# échange, avec un rappel de {{ abaisse.recall.mean():.0% }}, sans abîmer les probabilités.
#
# Un seul jeu de données ne suffit pas pour conclure. En voici deux autres, réels ceux-là, où nous avons
# nous-mêmes défini la classe rare (voir les [données](../donnees.md)). Dans le premier, il faut reconnaître
# les ormeaux âgés (ce sont des coquillages) d'après leur taille et leur poids. Dans le second, ce sont
# les vins blancs médiocres, d'après leur analyse chimique.
#
# La figure reprend aussi les méthodes de la leçon précédente. Chaque petit point est la mesure obtenue sur un
# pli. Changez de jeu et de mesure : lesquelles séparent nettement les méthodes ?

# %% tags=["hide-code"]
JEUX = {"Default": "default", "Ormeaux": "abalone", "Vins": "wine"}
essais = {j: comparison.compare(*datasets.load(j)) for j in JEUX.values()}


@explorable(
    jeu=choice("Jeu de données", JEUX),
    mesure=choice("Mesure", list(figures.MEASURES)),
)
def comparaison(jeu, mesure):
    avant, apres = (
        getattr(essais[jeu][methode], figures.MEASURES[mesure])
        for methode in ("aucune", "smote")
    )
    return (
        figures.folds(essais[jeu], mesure),
        f"En moyenne : **{number(avant.mean(), '.3f')}** sans correction, "
        f"**{number(apres.mean(), '.3f')}** avec SMOTE. Dans un même pli, l'écart atteint "
        f"{number(np.abs(apres - avant).max(), '.3f')} au plus.",
    )


comparaison

# %% tags=["hide"]
from logitlab import metrics

ormeaux, vins = essais["abalone"], essais["wine"]
gains_auc = np.concatenate(
    [e["smote"].auc - e["aucune"].auc for e in essais.values()]
)
assert 0 < np.sum(gains_auc > 0) < len(gains_auc) / 2
gain_ap = max(
    e["smote"].average_precision.mean() - e["aucune"].average_precision.mean()
    for e in essais.values()
)
assert 0 < gain_ap < 0.01

# Les ormeaux : le modèle sans correction, réglé au rappel de SMOTE.
ages = datasets.load("abalone")[1]
p_ormeaux = ormeaux["aucune"].probabilities
par_smote = metrics.confusion(ages, ormeaux["smote"].probabilities)
par_seuil = metrics.confusion(
    ages, p_ormeaux, threshold=np.sort(p_ormeaux[ages == 1])[-par_smote.tp]
)
assert par_seuil.tp == par_smote.tp
assert abs(par_seuil.fp / par_smote.fp - 1) < 0.02

# Default : les probabilités de SMOTE, ramenées à la prévalence.
cotes = (
    avec.probabilities / (1 - avec.probabilities) * y.mean() / (1 - y.mean())
)
brier_corrige = metrics.brier(y, cotes / (1 + cotes))
assert abs(brier_corrige - sans.brier.mean()) < 0.0002

ecarts_auc = [
    abs(e["smote"].auc.mean() - e["aucune"].auc.mean())
    for e in essais.values()
]
facteurs = [
    e["smote"].brier.mean() / e["aucune"].brier.mean()
    for e in essais.values()
]
assert max(ecarts_auc) < 0.01
for e in essais.values():
    assert e["smote"].brier.min() > e["aucune"].brier.max()
    assert e["seuil"].recall.mean() >= e["smote"].recall.mean()
    for m in ("poids", "sous-échantillonnage", "sur-échantillonnage"):
        assert e[m].brier.mean() > 3 * e["aucune"].brier.mean()
        assert e[m].auc.mean() < e["aucune"].auc.mean() + 0.01
assert min(facteurs) > 3 and max(facteurs) < 5
assert (
    X_smote[len(y) :].var(axis=0).sum()
    < models.standardize(X)[y == 1].var(axis=0).sum()
)
assert abs(abaisse.recall.mean() - avec.recall.mean()) < 0.01
assert abs(abaisse.precision.mean() - avec.precision.mean()) < 0.01
assert vins["seuil"].recall.mean() - vins["smote"].recall.mean() < 0.02
assert ormeaux["seuil"].recall.mean() > ormeaux["smote"].recall.mean() + 0.03
assert ormeaux["seuil"].precision.mean() < ormeaux["smote"].precision.mean()

# %% [markdown]
# Certains plis sont plus faciles que d'autres, pour toutes les méthodes à la fois. Il faut donc comparer
# celles-ci dans un même pli. Sur les {{ len(gains_auc) }} plis des trois jeux, SMOTE fait monter l'AUC
# {{ np.sum(gains_auc > 0) }} fois et la fait baisser {{ np.sum(gains_auc < 0) }} fois. En moyenne sur un jeu, il
# la déplace de {{ max(ecarts_auc):.3f }} au plus, et la précision moyenne gagne au mieux {{ gain_ap:.3f }}.
#
# Le score de Brier, lui, se dégrade dans tous les plis : selon le jeu, sa moyenne est
# multipliée par un facteur qui va de {{ min(facteurs):.1f }} à {{ max(facteurs):.1f }}. Les poids, le
# sous-échantillonnage et le sur-échantillonnage le dégradent eux aussi.
#
# Le seuil placé à la prévalence donne à peu près le rappel de SMOTE sur Default et sur les vins. Sur les
# ormeaux, il donne un rappel un peu plus élevé ({{ ormeaux["seuil"].recall.mean():.0% }} contre
# {{ ormeaux["smote"].recall.mean():.0% }}) et une précision un peu plus faible
# ({{ ormeaux["seuil"].precision.mean():.0% }} contre {{ ormeaux["smote"].precision.mean():.0% }}) : aucun des deux
# ne l'emporte sur les deux mesures.
#
# Les cinq modèles d'une validation croisée apprennent en partie sur les mêmes lignes : leurs mesures ne sont
# pas indépendantes. Leur dispersion donne une idée de l'effet du hasard, mais pas un intervalle de confiance.
#
# ### Pourquoi un seuil suffit
#
# Reprenons le raisonnement de la [leçon précédente](desequilibre.md), en notant $\pi$ la prévalence. Il y a
# $(1 - \pi)/\pi$ négatifs pour un positif. Pour égaliser les classes, SMOTE multiplie donc le nombre de positifs
# par ce facteur, en plaçant les nouveaux à peu près là où étaient les anciens. La cote est multipliée
# presque d'autant. Au lieu du risque $p$, le modèle apprend un risque $p'$ tel que
#
# $$\frac{p'}{1 - p'} \approx \frac{p}{1 - p} \times \frac{1 - \pi}{\pi}.$$
#
# Multiplier toutes les cotes par un même nombre ne change pas leur ordre, donc pas l'AUC. Et $p'$ atteint
# 0,5 quand le membre de droite atteint 1, c'est-à-dire quand $p$ atteint $\pi$. **Appliquer SMOTE puis le
# seuil de 0,5 revient presque à appliquer le seuil $\pi$ au modèle d'origine.**
#
# Ce n'est qu'une approximation. Placés entre les vrais positifs, les points créés sont moins dispersés
# qu'eux, ce qui modifie les pentes. Celles-ci bougent aussi quand le logit n'est pas exactement linéaire, ou
# quand le modèle est pénalisé.
#
# La formule indique aussi comment réparer les probabilités : il faut diviser leurs cotes par $(1 - \pi)/\pi$. Sur
# Default, le score de Brier redescend alors à {{ brier_corrige:.3f }}. C'est celui du modèle sans correction : le
# détour n'a rien rapporté.

# %% [markdown] tags=["exercise"]
# Un collègue détecte des fraudes avec une régression logistique. Il annonce : « Avec SMOTE, mon rappel
# sur le jeu de test a triplé, toujours au seuil de 0,5. Le modèle distingue donc mieux les fraudes. »
# Quelle vérification permet d'en juger ?
#
# ??? tip "Indice"
#     Peut-on tripler un rappel sans changer de modèle ?
#
# ??? success "Solution"
#     N'importe quel modèle gagne du rappel en signalant plus de cas. Il faut abaisser le seuil du modèle
#     d'origine jusqu'à obtenir le même rappel, puis regarder lequel des deux lance le moins de fausses
#     alertes. Les courbes précision-rappel font cette comparaison pour tous les rappels à la fois.
#
#     Sur nos ormeaux, par exemple, pour repérer {{ par_smote.tp }} positifs dans les plis mis de côté, il faut
#     {{ par_smote.fp }} fausses alertes avec SMOTE, et {{ par_seuil.fp }} sans lui.

# %% tags=["hide-code"]
exercises.choice(
    "rappel-triple",
    right=[
        (
            "Comparer les précisions des deux modèles, réglés au même rappel.",
            "À rappel égal, le meilleur modèle est celui qui lance le moins de fausses alertes.",
        )
    ],
    wrong=[
        (
            "Comparer les F1 des deux modèles, toujours au seuil de 0,5.",
            "Le F1 dépend du seuil, et 0,5 ne représente pas la même exigence pour les deux modèles.",
        ),
        (
            "Vérifier que le gain de rappel se retrouve avec d'autres graines.",
            "Il se retrouvera, puisque SMOTE gonfle tous les risques. Cela ne dit pas si les cas sont mieux ordonnés.",
        ),
        (
            "Refaire les mesures sur un jeu de test équilibré par SMOTE.",
            "On jugerait le modèle sur des fraudes inventées, et avec une fausse prévalence.",
        ),
    ],
)

# %% [markdown]
# ## À vous d'essayer
#
# Cette cellule ajuste deux modèles, l'un sans correction et l'autre avec la méthode de votre choix, puis les
# juge sur un même jeu de test. Cherchez un réglage qui améliore nettement l'AUC. Si vous croyez en tenir un,
# changez la graine avant de conclure : à force d'essais sur le même test, le hasard finit par en favoriser un. Vous pouvez aussi donner à `methode` les valeurs
# `"sur-échantillonnage"` et `"sous-échantillonnage"`.

# %% tags=["standalone"]
from logitlab import charts, comparison, datasets, validation
from logitlab.figures.smote import scores

jeu = "default"  # ou "abalone", "wine"
methode = "smote"  # ou "poids", "seuil"
ratio = 1.0  # minorité / majorité, de 0.05 à 1
k = 5
graine = 0

X, y = datasets.load(jeu)
X_app, X_test, y_app, y_test = validation.split(X, y, seed=graine)
m0 = comparison.fit_with("aucune", X_app, y_app)
m1 = comparison.fit_with(methode, X_app, y_app, ratio=ratio, k=k, seed=graine)

display(scores(X_test, y_test, {"Sans": m0, "Avec": m1}))
risques = {"Sans": m0.probability(X_test), "Avec": m1.probability(X_test)}
charts.calibration(y_test, risques, bins=5)

# %% tags=["hide"]
from logitlab import curves

fiabilite = curves.calibration(y_test, risques["Avec"], bins=5)
assert np.all(fiabilite.observed < fiabilite.predicted)
assert np.ptp([metrics.auc(y_test, p) for p in risques.values()]) < 0.001
autre_k = comparison.fit_with("smote", X_app, y_app, k=3)
assert scores(X_test, y_test, {"": autre_k}) != scores(
    X_test, y_test, {"": m1}
)

# %% [markdown]
# Avec les réglages de départ, les deux AUC sont presque égales, et la courbe « Avec » reste sous la diagonale :
# les risques sont surestimés. Au point le plus à droite, le modèle
# annonce en moyenne un risque de {{ fiabilite.predicted[-1]:.0% }} à des clients dont
# {{ fiabilite.observed[-1]:.0% }} font réellement défaut.
#
# ## Une bonne AUC sur du bruit
#
# Appliqué trop tôt, SMOTE peut aussi fausser l'évaluation. Tirons 300 lignes de 30 colonnes au hasard, et
# déclarons positives les 15 premières. Il n'y a rien à apprendre : une évaluation honnête doit donner une
# AUC voisine de 0,5. Appliquons SMOTE après le découpage en plis, puis avant, et faisons la moyenne sur
# 20 tirages.

# %%
etiquettes = np.repeat([1, 0], [15, 285])
dedans, avant = [], []
for tirage in range(20):
    hasard = np.random.RandomState(tirage)
    bruit = hasard.normal(size=(300, 30))
    # Découper en plis, puis appliquer SMOTE aux lignes d'apprentissage
    bon = comparison.compare(bruit, etiquettes, methods=["smote"])
    dedans.append(bon["smote"].auc.mean())
    # Appliquer SMOTE à tout le tableau, puis découper
    gonfle = resampling.smote(bruit, etiquettes)
    mauvais = comparison.compare(*gonfle, methods=["aucune"])
    avant.append(mauvais["aucune"].auc.mean())

print(f"SMOTE dans les plis : AUC de {np.mean(dedans):.2f}")
print(f"SMOTE avant les plis : AUC de {np.mean(avant):.2f}")

# %% tags=["hide"]
assert abs(np.mean(dedans) - 0.5) < 0.06 and np.mean(avant) > 0.8
# Avec deux colonnes seulement, la même fuite gonfle bien moins l'AUC.
etroit = comparison.compare(
    *resampling.smote(bruit[:, :2], etiquettes), methods=["aucune"]
)
assert etroit["aucune"].auc.mean() < avant[-1] - 0.1

# %% [markdown]
# Dans le mauvais ordre, l'AUC atteint {{ np.mean(avant):.2f }} sur du bruit pur. Les positifs des plis
# d'apprentissage et ceux du pli de test sont alors tirés des mêmes segments, entre les mêmes 15 points : le
# test ne présente rien de nouveau au modèle. C'est une fuite de données. Et avec 30 colonnes, même une
# régression logistique a assez de coefficients pour retenir de quel côté se trouvent ces points.
#
# Dans le bon ordre, l'AUC vaut {{ np.mean(dedans):.2f }}, et l'on
# voit que le modèle ne sait rien.
#
# !!! warning "Erreur fréquente"
#     Appeler `fit_resample` sur tout le tableau, puis `train_test_split` ou `cross_val_score`. Aucun
#     message ne vous avertit, et les scores sont flatteurs. Découpez d'abord, et ne rééchantillonnez que
#     les lignes d'apprentissage.

# %% [markdown] tags=["exercise"]
# Une analyste met un jeu de test de côté, puis applique SMOTE à tout le reste. Sur ce tableau agrandi,
# elle choisit la pénalité de son modèle par validation croisée. Elle mesure enfin le modèle retenu sur le
# jeu de test. À quels scores peut-elle se fier ?
#
# ??? tip "Indice"
#     Pour chaque score, demandez-vous si les lignes qui servent à le mesurer ont un lien avec celles
#     sur lesquelles le modèle a appris.
#
# ??? success "Solution"
#     Le jeu de test n'a servi à rien d'autre : il mesure honnêtement le modèle retenu. Mais il y a une fuite
#     dans la validation croisée. Ses scores sont optimistes, et elle risque de préférer une pénalité trop faible, qui
#     laisse le modèle apprendre les positifs par cœur. Il fallait refaire SMOTE à chaque tour.

# %% tags=["hide-code"]
exercises.choice(
    "fuite",
    right=[
        (
            "À celui du test, mais pas à ceux de la validation croisée.",
            "Le test est intact, alors que les plis partagent des points issus des mêmes positifs.",
        )
    ],
    wrong=[
        (
            "À ceux de la validation croisée, mais pas à celui du test.",
            "Le test est déséquilibré, comme la réalité : c'est ce qu'il faut. Ce sont les plis qui ont été faussés.",
        ),
        (
            "À tous, puisque SMOTE est venu après le premier découpage.",
            "La validation croisée est un second découpage, et SMOTE l'a précédé.",
        ),
        (
            "À aucun, puisque le modèle a appris sur des points inventés.",
            "Quelle que soit la façon dont un modèle a appris, des lignes réelles qu'il n'a jamais vues le jugent honnêtement.",
        ),
    ],
)

# %% [markdown]
# ## SMOTE avec imbalanced-learn
#
# En pratique, on utilise la classe `SMOTE` d'imbalanced-learn, où le ratio s'appelle `sampling_strategy`.
# Placez-la dans le pipeline de cette bibliothèque : il rééchantillonne pendant `fit`, et jamais pendant
# la prédiction. La validation croisée se fait ainsi dans le bon ordre.
#
# Notre fonction `evaluer` place les étapes qu'on lui donne à la suite d'une standardisation. Elle appelle
# ensuite `cross_validate`, une variante de `cross_val_score` qui calcule plusieurs mesures à la fois.

# %%
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_validate
from sklearn.preprocessing import StandardScaler

X, y = datasets.load("default")
plis = StratifiedKFold(5, shuffle=True, random_state=0)
smote = SMOTE(sampling_strategy=1.0, k_neighbors=5, random_state=0)


def evaluer(*etapes):
    chaine = make_pipeline(StandardScaler(), *etapes)
    noms = ["roc_auc", "average_precision", "recall", "precision"]
    notes = cross_validate(chaine, X, y, cv=plis, scoring=noms)
    return {nom: notes[f"test_{nom}"].mean() for nom in noms}


logistique = evaluer(smote, LogisticRegression(solver="newton-cholesky"))
for nom, note in logistique.items():
    print(f"{nom:18} {note:.2f}")

# %% tags=["hide"]
for note, champ in zip(
    logistique.values(),
    (avec.auc, avec.average_precision, avec.recall, avec.precision),
    strict=True,
):
    assert abs(note - champ.mean()) < 0.002

# %% [markdown]
# Nous retrouvons l'AUC, la précision moyenne, le rappel et la précision de notre premier tableau.
#
# ### Là où SMOTE semble aider
#
# Un arbre de décision découpe l'espace en cases, par des questions comme « le solde dépasse-t-il telle
# valeur ? ». Si on le laisse pousser jusqu'au bout, chaque case ne contient plus qu'une classe. Il
# n'annonce alors que des probabilités de 0 ou de 1, et déplacer le seuil ne sert à rien.

# %%
from sklearn.tree import DecisionTreeClassifier

from logitlab import tables

arbre = evaluer(DecisionTreeClassifier(random_state=0))
arbre_smote = evaluer(smote, DecisionTreeClassifier(random_state=0))
mesures = ["AUC", "Précision moyenne", "Rappel", "Précision"]
tables.table(
    ["Mesure", "Arbre", "Arbre et SMOTE"],
    zip(mesures, arbre.values(), arbre_smote.values(), strict=True),
    caption="Default : moyennes sur les cinq plis mis de côté",
    formats=".2f",
)

# %% tags=["hide"]
assert arbre_smote["recall"] > arbre["recall"] + 0.15
assert arbre_smote["roc_auc"] > arbre["roc_auc"]
assert arbre_smote["precision"] < arbre["precision"]
assert arbre_smote["average_precision"] < arbre["average_precision"]
assert abaisse.recall.mean() > arbre_smote["recall"]
assert abaisse.precision.mean() > arbre_smote["precision"]
for notes in (arbre, arbre_smote):
    alertes = notes["recall"] * y.sum() * (1 / notes["precision"] - 1)
    specificite = 1 - alertes / np.sum(y == 0)
    assert abs(notes["roc_auc"] - (notes["recall"] + specificite) / 2) < 0.002

# %% [markdown]
# SMOTE élargit les cases positives : le rappel passe de {{ arbre["recall"]:.0% }} à
# {{ arbre_smote["recall"]:.0% }}. L'AUC monte aussi, mais elle ne fait guère que répéter ce gain. Quand un modèle ne répond
# que 0 ou 1, sa courbe ROC se réduit à deux segments, et l'AUC n'est que la moyenne du rappel et de la
# spécificité.
#
# La précision, elle, baisse, et la précision moyenne ne
# gagne rien : {{ arbre["average_precision"]:.2f }} sans SMOTE, {{ arbre_smote["average_precision"]:.2f }}
# avec lui. SMOTE remplace ici le seuil qui manque à l'arbre. La régression logistique sans correction,
# dont la précision moyenne vaut {{ sans.average_precision.mean():.2f }}, reste loin devant : avec son seuil
# abaissé, elle repère {{ abaisse.recall.mean():.0% }} des défauts, sans être moins précise que l'arbre aidé de SMOTE.
#
# ### Les colonnes qualitatives
#
# À mi-chemin entre un étudiant et un non-étudiant, SMOTE crée un demi-étudiant. Sa variante `SMOTENC`
# n'interpole que les colonnes numériques. Dans celles que vous déclarez qualitatives, elle donne au
# nouveau point la modalité la plus fréquente parmi les $k$ voisins. Comparons les deux outils
# sans standardiser, pour que le statut d'étudiant, `X[:, 2]`, reste codé 0 ou 1. Toute valeur
# intermédiaire est alors un statut impossible.

# %%
from imblearn.over_sampling import SMOTENC

for outil in (smote, SMOTENC(categorical_features=[2], random_state=0)):
    X_agrandi, y_agrandi = outil.fit_resample(X, y)
    etudiant = X_agrandi[:, 2]
    impossibles = np.sum((etudiant > 0) & (etudiant < 1))
    print(f"Statuts impossibles avec {type(outil).__name__} : {impossibles}")

# %% tags=["hide"]
assert impossibles == 0
demis = np.sum(smote.fit_resample(X, y)[0][:, 2] % 1 > 0)
assert demis > 1
assert np.ptp(models.standardize(X)[:, 2]) > 2
for lignes, _ in plis.split(X, y):
    agrandi = resampling.smote(models.standardize(X[lignes]), y[lignes])[0]
    assert len(np.unique(agrandi[:, 2])) == 2

# %% [markdown]
# `SMOTE` crée {{ demis }} statuts impossibles, et `SMOTENC` aucun. Notre validation croisée sur Default y avait
# échappé grâce à la standardisation : plus de deux écarts types y séparent les deux statuts, si bien que chaque
# défaut tiré avait le même statut que son voisin. Rien ne le garantit sur d'autres données.
#
# ## Pour aller plus loin
#
# - N. Chawla, K. Bowyer, L. Hall et W. Kegelmeyer, [« SMOTE: Synthetic Minority Over-sampling
#   Technique »](https://doi.org/10.1613/jair.953), 2002. L'article d'origine associe SMOTE au
#   sous-échantillonnage. Il l'essaie sur trois sortes de modèles, dont des arbres, mais pas sur la
#   régression logistique.
# - R. van den Goorbergh, M. van Smeden, D. Timmerman et B. Van Calster, [« The harm of class imbalance
#   corrections for risk prediction models »](https://doi.org/10.1093/jamia/ocac093), 2022. Pour la
#   régression logistique, les auteurs trouvent comme nous des risques très surestimés, aucun gain d'AUC,
#   et des décisions semblables en déplaçant le seuil.
# - Y. Elor et H. Averbuch-Elor, [« To SMOTE, or not to SMOTE? »](https://arxiv.org/abs/2201.08528), 2022.
#   Dans leurs essais, rééquilibrer aide les modèles peu performants, mais pas les meilleurs.
#
# ## À retenir
#
# - SMOTE crée des points sur les segments qui relient des cas voisins de la minorité. Il ajoute des lignes, mais
#   aucune observation.
# - Sur nos trois jeux, il n'aide pas sensiblement la régression logistique à ordonner les cas, et il fausse ses
#   probabilités. En ce sens, il « ne fonctionne pas ».
# - Son gain de rappel s'obtient aussi en abaissant le seuil. Comparez toujours à cette solution.
# - Si vous l'employez, standardisez d'abord, confiez les colonnes qualitatives à `SMOTENC`, et ne l'appliquez qu'aux
#   lignes d'apprentissage, dans un pipeline.

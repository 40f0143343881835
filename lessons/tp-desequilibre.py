# ---
# givens: [0.5, 0.25, 0.05, 0.1, 0.2, 0.35]
# ---

# %% [markdown]
# # TP : faut-il rééquilibrer ?
#
# *Objectif : comparer honnêtement plusieurs façons de traiter une classe rare, puis en recommander une.
# Prérequis : les [classes déséquilibrées](desequilibre.md) et [scikit-learn](scikit-learn.md).*
#
# Une banque veut repérer les clients qui feront défaut. Elle estime qu'un défaut manqué lui coûte autant
# que dix fausses alertes. Un consultant lui conseille de « toujours équilibrer les classes avant
# d'ajuster un modèle ». Elle vous demande votre avis, chiffres à l'appui.
#
# Vous disposez de toutes les lignes du jeu Default, dont les données sont simulées. La classe positive est
# le défaut. Le solde et le revenu sont en dollars, et `student` vaut 1 pour un étudiant. Faites chaque
# étape avant de lire son corrigé, et gardez les graines indiquées pour retrouver les mêmes nombres.

# %%
import numpy as np
import pandas as pd

from logitlab import charts, datasets, metrics, tables

clients = pd.DataFrame(datasets.columns("default"))
X, y = clients[["balance", "income", "student"]], clients["default"]
clients.head().round()

# %% [markdown]
# ## 1. Mesurer le déséquilibre
#
# Comptez les clients de chaque classe. Rangez dans `exactitude_naive` l'exactitude de la règle qui prédit
# toujours la classe majoritaire.

# %% tags=["answer"]
# Comptez les deux classes, puis calculez exactitude_naive.
effectifs = y.value_counts()
exactitude_naive = effectifs.max() / len(y)
print(effectifs.to_dict())
print(f"Exactitude sans modèle : {exactitude_naive:.2%}")

# %% [markdown] tags=["answer"]
# Les {{ effectifs[1] }} défauts sont la minorité. Sans lire un seul dossier, on a raison dans
# {{ exactitude_naive:.2% }} des cas : toute exactitude devra être comparée à celle-là.

# %% [markdown]
# ## 2. Mettre le test de côté
#
# Avec `train_test_split`, créez `X_app`, `X_test`, `y_app` et `y_test`. Réservez un quart des lignes au
# test, stratifiez, et prenez `random_state=0`. Vous ne toucherez plus au test avant la dernière étape.
#
# Tous les choix se feront par validation croisée sur les lignes d'apprentissage. Créez pour cela
# `plis`, un `StratifiedKFold` à cinq plis, avec `shuffle=True` et `random_state=0`. Ces deux outils
# s'importent de `sklearn.model_selection`.

# %% tags=["answer"]
# Créez X_app, X_test, y_app, y_test, puis plis.
from sklearn.model_selection import StratifiedKFold, train_test_split

X_app, X_test, y_app, y_test = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=0
)
plis = StratifiedKFold(5, shuffle=True, random_state=0)
print("Apprentissage :", np.bincount(y_app))
print("Test          :", np.bincount(y_test))

# %% [markdown] tags=["answer"]
# Il reste {{ y_app.sum() }} défauts pour apprendre et {{ y_test.sum() }} pour tester. C'est peu : sur le
# test, un seul défaut repéré en plus ou en moins déplace le rappel de {{ 100 / y_test.sum():.1f }} point.

# %% [markdown] tags=["exercise"]
# Avant tout modèle, calculez le coût de deux règles extrêmes sur vos lignes d'apprentissage : ne signaler
# personne, et signaler tout le monde. Dans tout le TP, une fausse alerte coûte 1, et un défaut manqué 10.
#
# ??? tip "Indice"
#     Chacune de ces règles ne commet qu'une sorte d'erreur.
#
# ??? success "Solution"
#     Ne signaler personne fait manquer {{ y_app.sum() }} défauts, pour un coût de {{ 10 * y_app.sum() }}.
#     Signaler tout le monde lance {{ (y_app == 0).sum() }} fausses alertes, à 1 chacune. Un modèle n'est
#     utile que s'il fait mieux que la moins chère des deux.

# %% tags=["hide-code"]
from logitlab import exercises

n0, n1 = np.bincount(y_app)
exercises.numeric(
    "regles-extremes",
    exercises.step(
        "Ne signaler personne",
        10 * n1,
        wrong=[
            (n1, "Chaque défaut manqué coûte 10."),
            (10 * y.sum(), "Ne comptez que les lignes d'apprentissage."),
            (
                10 * n0,
                "Vous avez échangé les classes : les défauts sont la minorité.",
            ),
        ],
    ),
    exercises.step(
        "Signaler tout le monde",
        n0,
        wrong=[
            (n0 + n1, "Signaler un vrai défaut n'est pas une erreur."),
            (10 * n0, "Une fausse alerte ne coûte que 1."),
        ],
    ),
)

# %% [markdown]
# ## 3. Juger le modèle sans correction
#
# Deux fonctions vous serviront jusqu'à la fin. Dans leur définition, `*etapes` recueille tous les arguments
# reçus, même s'il n'y en a aucun. Dans un appel, `*etapes` les redonne un à un.
#
# - `chaine(*etapes)` renvoie un pipeline qui enchaîne un `StandardScaler`, les étapes reçues et
#   `LogisticRegression(solver="newton-cholesky")`. Prenez le `make_pipeline` de `imblearn.pipeline`, car celui
#   de scikit-learn refuse les rééchantillonnages.
# - `risques(*etapes)` renvoie la probabilité de défaut de chaque ligne d'apprentissage, calculée quand son pli
#   est mis de côté. Donnez ce pipeline à `cross_val_predict`, de `sklearn.model_selection`, avec `cv=plis` et
#   `method="predict_proba"`. Vous obtenez une colonne par classe : ne gardez que celle du défaut.
#
# Pour le modèle sans correction, calculez `p_sans = risques()`. Affichez son exactitude, son AUC et sa matrice de
# confusion au seuil de 0,5. Cette matrice s'obtient par `metrics.confusion(y_app, p_sans)`, dont les attributs
# `accuracy`, `recall`, `precision`, `fp` et `fn` vous seront utiles. Pour l'AUC, prenez `roc_auc_score`, de
# `sklearn.metrics`.

# %% tags=["answer"]
# Écrivez chaine et risques, puis calculez et évaluez p_sans.
from imblearn.pipeline import make_pipeline
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_predict
from sklearn.preprocessing import StandardScaler


def chaine(*etapes):
    logistique = LogisticRegression(solver="newton-cholesky")
    return make_pipeline(StandardScaler(), *etapes, logistique)


def risques(*etapes):
    return cross_val_predict(
        chaine(*etapes), X_app, y_app, cv=plis, method="predict_proba"
    )[:, 1]


p_sans = risques()
sans = metrics.confusion(y_app, p_sans)
print(f"Exactitude : {sans.accuracy:.2%}")
print(f"AUC : {roc_auc_score(y_app, p_sans):.3f}")
sans

# %% [markdown] tags=["answer"]
# L'exactitude dépasse à peine celle de la règle naïve, et le modèle ne repère que {{ sans.tp }} défauts
# sur {{ y_app.sum() }}. Pourtant, l'AUC vaut {{ roc_auc_score(y_app, p_sans):.3f }} : il ordonne très bien
# les clients. Les deux constats sont compatibles, car la matrice juge un seul seuil, et l'AUC tous les
# seuils à la fois.

# %% tags=["hide"]
assert 0 < sans.accuracy - exactitude_naive < 0.01
assert sans.recall < 0.4 and roc_auc_score(y_app, p_sans) > 0.93

# %% [markdown]
# ## 4. Suivre le conseil du consultant
#
# Importez `RandomOverSampler` de `imblearn.over_sampling`, et `RandomUnderSampler` de
# `imblearn.under_sampling`. Passez le premier à `risques` pour obtenir `p_sur`, et le second pour obtenir
# `p_sous`. Prenez `random_state=0`, sans préciser de ratio : ils mettent alors les classes à égalité.
#
# Pour les trois modèles, comparez l'exactitude, le rappel et la précision au seuil de 0,5, ainsi que l'AUC et le
# risque moyen annoncé. Qu'a-t-on gagné, et qu'a-t-on perdu ?

# %% tags=["answer"]
# Calculez p_sur et p_sous, puis comparez les trois modèles.
from imblearn.over_sampling import RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler

p_sur = risques(RandomOverSampler(random_state=0))
p_sous = risques(RandomUnderSampler(random_state=0))
trois = {"Sans": p_sans, "Sur": p_sur, "Sous": p_sous}

for nom, p in trois.items():
    print(f"{nom} : AUC {roc_auc_score(y_app, p):.3f}, risque {p.mean():.3f}")
matrices = {nom: metrics.confusion(y_app, p) for nom, p in trois.items()}
tables.scores(
    matrices,
    ["accuracy", "recall", "precision"],
    caption="Au seuil de 0,5, sur les plis mis de côté",
    digits=1,
)

# %% [markdown] tags=["answer"]
# Le sur-échantillonnage porte le rappel de {{ sans.recall:.0% }} à {{ matrices["Sur"].recall:.0% }}, mais
# la précision tombe à {{ matrices["Sur"].precision:.0% }}, et l'exactitude passe sous celle de la règle
# naïve. Le risque moyen annoncé atteint {{ p_sur.mean():.0% }}, pour une prévalence de
# {{ y_app.mean():.1% }}. Le sous-échantillonnage a les mêmes effets. Aucun des deux n'améliore l'AUC.

# %% tags=["hide"]
for nom in ("Sur", "Sous"):
    assert matrices[nom].accuracy < exactitude_naive
    assert matrices[nom].recall > 0.8 and matrices[nom].precision < 0.25
    assert trois[nom].mean() > 5 * y_app.mean()
    assert (
        -0.005
        < roc_auc_score(y_app, trois[nom]) - roc_auc_score(y_app, p_sans)
        <= 0
    )

# %% [markdown]
# ## 5. Superposer les courbes ROC
#
# Tracez les trois courbes sur un même graphique. La fonction `charts.roc` reçoit les vraies classes, puis
# un dictionnaire qui associe un nom à des probabilités, comme `{"Sans": p_sans, "Sur": p_sur}`. Avec
# `threshold=0.5`, elle marque sur chaque courbe le point du seuil de 0,5.

# %% tags=["answer"]
# Tracez les trois courbes ROC, avec le point du seuil habituel.
charts.roc(
    y_app, trois, threshold=0.5, caption="Trois modèles, au même seuil"
)

# %% [markdown] tags=["answer"]
# Les courbes se confondent presque. Le point du modèle sans correction se trouve contre le bord gauche, à
# la hauteur de {{ sans.recall:.2f }}. Les deux autres, presque superposés, sont bien plus haut et un peu
# plus à droite.

# %% tags=["hide"]
assert sans.false_positive_rate < 0.01
assert abs(matrices["Sur"].recall - matrices["Sous"].recall) < 0.03
assert (
    abs(
        matrices["Sur"].false_positive_rate
        - matrices["Sous"].false_positive_rate
    )
    < 0.02
)

# %% [markdown] tags=["exercise"]
# Que pouvez-vous déduire de ces trois courbes ROC ?
#
# ??? tip "Indice"
#     Qu'est-ce qui déplace un point le long d'une courbe ROC ?
#
# ??? success "Solution"
#     La courbe du modèle sans correction passe tout près des deux autres points. Il existe donc un seuil
#     qui lui donne presque le même rappel et le même taux de faux positifs. En revanche, une courbe ROC ne
#     dépend que de l'ordre des clients : elle ne dit rien de la justesse des probabilités.

# %% tags=["hide-code"]
exercises.choice(
    "lire-les-courbes",
    right=[
        (
            "Avec un seuil plus bas, le modèle sans correction aurait presque la même matrice que les autres.",
            "Les trois points sont presque sur la même courbe, et c'est le seuil qui fait passer de l'un à l'autre.",
        )
    ],
    wrong=[
        (
            "Les trois modèles annoncent à chaque client à peu près la même probabilité de faire défaut.",
            "Ils ordonnent les clients aussi bien les uns que les autres, mais leurs risques moyens sont très différents.",
        ),
        (
            "Les modèles rééquilibrés distinguent mieux les deux classes, puisque leur point est bien plus haut.",
            "Mieux distinguer les classes donnerait une courbe plus haute, et pas seulement un autre point.",
        ),
        (
            "Les trois modèles coûteront autant à la banque au seuil de 0,5, puisque leurs AUC sont presque égales.",
            "Le coût dépend du point choisi sur la courbe, que l'AUC ignore.",
        ),
    ],
)

# %% [markdown]
# ## 6. Faire varier le ratio
#
# Le ratio est l'effectif de la minorité divisé par celui de la majorité, et `sampling_strategy` le fixe.
# Essayez les deux méthodes avec `ratios = [0.05, 0.1, 0.2, 0.35, 0.5, 1.0]`, toujours avec `random_state=0`.
# Calculez chaque fois le coût des erreurs au seuil de 0,5, soit $\mathrm{FP} + 10\,\mathrm{FN}$. Rangez les
# résultats dans un DataFrame `couts`, avec une ligne par ratio et deux colonnes, `"Sur"` et `"Sous"`.


# %% tags=["answer"]
# Construisez couts : une ligne par ratio, une colonne par méthode.
def cout(p, seuil=0.5):
    m = metrics.confusion(y_app, p, threshold=seuil)
    return m.fp + 10 * m.fn


ratios = [0.05, 0.1, 0.2, 0.35, 0.5, 1.0]
lignes = []
for r in ratios:
    sur = RandomOverSampler(sampling_strategy=r, random_state=0)
    sous = RandomUnderSampler(sampling_strategy=r, random_state=0)
    lignes.append([cout(risques(sur)), cout(risques(sous))])
couts = pd.DataFrame(lignes, index=ratios, columns=["Sur", "Sous"])
couts.index.name = "ratio"
couts

# %% [markdown]
# Tracez le coût en fonction du ratio. Dans un carnet, `couts.plot(marker="o")` suffit ; le corrigé emploie une
# figure du cours. Quel ratio coûte le moins ? Comparez-le à l'égalité, puis au modèle sans correction.

# %% tags=["answer"]
# Tracez le coût en fonction du ratio.
from logitlab.display.axis import Axis
from logitlab.figures.imbalance import by_ratio

by_ratio(
    ratios,
    couts.to_dict("list"),
    Axis("Coût total"),
    caption="Le coût selon le ratio, sur les plis mis de côté",
)

# %% [markdown] tags=["answer"]
# Sans correction, le coût était de {{ cout(p_sans) }}. Avec le sur-échantillonnage, il descend jusqu'à
# {{ couts["Sur"].min() }} pour un ratio de {{ couts["Sur"].idxmin():.2f }}, puis remonte à
# {{ couts["Sur"][1.0] }} à l'égalité. Le sous-échantillonnage dessine le même creux. Le conseil du
# consultant vaut donc mieux que le seuil de 0,5 sans correction, mais il va trop loin. Au fond du creux,
# les écarts ne dépassent pas le prix de deux défauts manqués : ne leur accordez pas trop d'importance.

# %% tags=["hide"]
for nom in couts:
    assert couts[nom].idxmin() in (0.2, 0.35, 0.5)
    assert couts[nom].min() < couts[nom][1.0] < cout(p_sans)
assert couts["Sur"].idxmin() == min(
    ratios, key=lambda r: abs(r - 10 * n1 / n0)
)
assert np.ptp(couts.loc[[0.2, 0.35, 0.5]].to_numpy()) <= 20

# %% [markdown] tags=["exercise"]
# Pouvait-on prévoir le meilleur ratio sans faire d'essais ? Calculez celui que la théorie déduit des coûts de
# la banque et des effectifs d'apprentissage. Calculez aussi le meilleur seuil pour le modèle sans correction.
#
# ??? tip "Indice"
#     Le rééquilibrage doit multiplier la cote de défaut par le rapport des coûts. Partez du ratio actuel
#     des lignes d'apprentissage.
#
# ??? success "Solution"
#     Il faut multiplier par 10 le ratio de départ : $10 \times {{ n1 }}/{{ n0 }} = {{ 10 * n1 / n0:.3f }}$.
#     Ce ratio tombe bien au fond du creux.
#     Sans rééquilibrer, le meilleur seuil est $1/(1 + 10) = {{ 1 / 11:.3f }}$, pourvu que les probabilités
#     soient calibrées.

# %% tags=["hide-code"]
exercises.numeric(
    "prevoir-le-creux",
    exercises.step(
        "Ratio",
        10 * n1 / n0,
        digits=3,
        wrong=[
            (
                1 / 10,
                "Vous n'avez utilisé que les coûts. Le ratio dépend aussi des effectifs.",
            ),
            (
                10,
                "C'est le facteur par lequel il faut multiplier le ratio de départ.",
            ),
            (
                n1 / n0,
                "C'est le ratio de départ. Il reste à tenir compte des coûts.",
            ),
            (
                10 * n1 / (n0 + n1),
                "Divisez par l'effectif de la majorité, et non par le total.",
            ),
            (n0 / (10 * n1), "Vous avez échangé minorité et majorité."),
        ],
    ),
    exercises.step(
        "Seuil",
        1 / (1 + 10),
        digits=3,
        wrong=[
            (
                1 / 10,
                "C'est la cote du seuil. Divisez par la somme des deux coûts.",
            ),
            (
                10 / 11,
                "Vous avez échangé les coûts : un défaut cher demande un seuil bas.",
            ),
            (
                n1 / (n0 + n1),
                "La prévalence est le seuil qui correspond au ratio de 1.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 7. Déplacer seulement le seuil
#
# Reprenez `p_sans`. Rangez dans `seuil` la valeur que dictent les coûts. Calculez le coût à ce seuil, et
# comparez-le à ceux de l'étape précédente. Tracez enfin le coût de tous les seuils avec
# `charts.costs(y_app, p_sans, fn=10, threshold=seuil)` : le vôtre est-il loin du minimum ?

# %% tags=["answer"]
# Calculez seuil et son coût, puis tracez la courbe des coûts.
seuil = 1 / (1 + 10)
print("Coût à ce seuil :", cout(p_sans, seuil))
charts.costs(y_app, p_sans, fn=10, threshold=seuil)

# %% [markdown] tags=["answer"]
# Sans rééchantillonner ni essayer de réglage, on obtient un coût de {{ cout(p_sans, seuil) }}, voisin du
# meilleur de tout le tableau précédent, {{ couts.min().min() }}. Ce dernier est d'ailleurs un peu
# optimiste, puisqu'il a été choisi parmi {{ couts.size }} essais. Sur la courbe, notre seuil, marqué d'un point
# rond, est tout près du minimum, qui profite lui aussi d'avoir été choisi après coup.

# %% tags=["hide"]
assert abs(cout(p_sans, seuil) / couts.min().min() - 1) < 0.05
assert cout(p_sans, seuil) < 1.05 * min(
    cout(p_sans, s) for s in np.linspace(0, 1, 101)
)

# %% [markdown] tags=["exercise"]
# Si la banque garde un modèle rééquilibré, elle devra en corriger les probabilités. Les lignes d'apprentissage
# comptaient `n0` négatifs et `n1` positifs, avant d'être rééquilibrées jusqu'à `ratio`. Écrivez la fonction
# qui ramène à la vraie prévalence les probabilités `p` annoncées par ce modèle.
#
# ??? tip "Indice"
#     Par quel facteur le ratio de départ a-t-il été multiplié ? Les cotes l'ont été par le même.
#
# ??? tip "Second indice"
#     Ce facteur vaut `ratio * n0 / n1`. Une cote `c` correspond à la probabilité `c / (1 + c)`.
#
# ??? success "Solution"
#     On passe à la cote, on la divise par ce facteur, puis on revient à une probabilité.


# %% tags=["hide-code"]
def corriger(p, ratio, n0, n1):
    """Les probabilités ramenées à la vraie prévalence."""
    cote = p / (1 - p) / (ratio * n0 / n1)
    return cote / (1 + cote)


def divise_la_probabilite(p, ratio, n0, n1):
    return p / (ratio * n0 / n1)


def mauvais_sens(p, ratio, n0, n1):
    cote = p / (1 - p) * (ratio * n0 / n1)
    return cote / (1 + cote)


def reste_en_cote(p, ratio, n0, n1):
    return p / (1 - p) / (ratio * n0 / n1)


def oublie_le_ratio(p, ratio, n0, n1):
    cote = p / (1 - p) * n1 / n0
    return cote / (1 + cote)


annonces = np.array([0.2, 0.5, 0.9])
exercises.code(
    "corriger",
    corriger,
    inputs=[(annonces, 1.0, 900, 100), (annonces, 0.25, 2000, 50)],
    wrong=[
        (
            divise_la_probabilite,
            "C'est la cote qu'il faut diviser, et non la probabilité.",
        ),
        (
            mauvais_sens,
            "Vous gonflez encore les risques. Divisez la cote par le facteur.",
        ),
        (
            reste_en_cote,
            "Vous renvoyez une cote. Il reste à la convertir en probabilité.",
        ),
        (oublie_le_ratio, "Votre correction ne vaut que pour un ratio de 1."),
    ],
)

# %% [markdown]
# ## 8. Tester, puis conclure
#
# Choisissez la règle que vous recommandez **avant** d'ouvrir le test : il sert à estimer son coût, et
# flatterait une règle choisie d'après lui. Comparez ensuite ces quatre règles, en
# ajustant chaque modèle sur toutes les lignes d'apprentissage :
#
# - le modèle sans correction, au seuil de 0,5 ;
# - le modèle sur-échantillonné jusqu'à l'égalité, au seuil de 0,5 ;
# - le modèle sur-échantillonné au meilleur ratio de l'étape 6, au seuil de 0,5 ;
# - le modèle sans correction, à votre `seuil`.
#
# Rangez leurs matrices de confusion sur le test dans un dictionnaire `bilan`. Calculez leurs coûts, puis
# répondez à la banque en quelques phrases : doit-elle suivre le conseil du consultant ?


# %% tags=["answer"]
# Construisez bilan sur le jeu de test, puis comparez les coûts.
def juger(*etapes, seuil=0.5):
    p = chaine(*etapes).fit(X_app, y_app).predict_proba(X_test)[:, 1]
    return metrics.confusion(y_test, p, threshold=seuil)


meilleur = couts["Sur"].idxmin()
egalite = RandomOverSampler(random_state=0)
dose = RandomOverSampler(sampling_strategy=meilleur, random_state=0)
bilan = {
    "Sans correction": juger(),
    "Égalité": juger(egalite),
    "Meilleur ratio": juger(dose),
    "Seuil abaissé": juger(seuil=seuil),
}
tables.table(
    ["Règle", "FN", "FP", "Coût"],
    [[nom, m.fn, m.fp, m.fp + 10 * m.fn] for nom, m in bilan.items()],
    caption="Sur le jeu de test",
    highlight=3,
)

# %% tags=["hide"]
final = {nom: m.cost(fn=10) for nom, m in bilan.items()}
assert final["Seuil abaissé"] < final["Égalité"] < final["Sans correction"]
assert abs(final["Seuil abaissé"] - final["Meilleur ratio"]) < 10

# Client par client, l'avantage sur l'égalité dépasse deux erreurs types.
p_brut, p_egalise = (
    chaine(*etapes).fit(X_app, y_app).predict_proba(X_test)[:, 1]
    for etapes in ([], [egalite])
)
gains = np.where(y_test == 1, -10, 1) * (
    (p_egalise >= 0.5).astype(int) - (p_brut >= seuil)
)
assert gains.sum() == final["Égalité"] - final["Seuil abaissé"]
assert gains.mean() > 2 * gains.std() / np.sqrt(len(gains))

# %% [markdown] tags=["answer"]
# Voici une réponse possible.
#
# > Il n'est pas utile d'équilibrer les classes. Nous vous recommandons de garder le modèle sans correction,
# > et de signaler tout client dont le risque atteint
# > {{ seuil:.1% }}. Sur {{ len(y_test) }} clients jamais vus, cette règle repère
# > {{ bilan["Seuil abaissé"].tp }} défauts sur {{ y_test.sum() }}, au prix de
# > {{ bilan["Seuil abaissé"].fp }} fausses alertes. Elle coûte {{ final["Seuil abaissé"] }}, contre
# > {{ final["Sans correction"] }} au seuil habituel et {{ final["Égalité"] }} en équilibrant les classes.
# > Un sur-échantillonnage bien dosé fait aussi bien ({{ final["Meilleur ratio"] }}), mais il fausse
# > les probabilités sans rien apporter de plus. Ces chiffres
# > reposent sur peu de défauts : un seul de plus parmi les manqués ajoute 10 au coût. La validation
# > croisée menait toutefois à la même conclusion.

# %% [markdown] tags=["exercise"]
# Un an plus tard, la clientèle n'a pas changé, mais un défaut manqué coûte autant que vingt fausses alertes.
# La banque utilise le modèle sans correction. Que doit-elle faire ?
#
# ??? tip "Indice"
#     Le risque d'un client dépend-il de ce que son défaut coûte à la banque ?
#
# ??? success "Solution"
#     Les probabilités restent valables, et seule la décision change. Le seuil passe à
#     $1/(1 + 20) = {{ 1 / 21:.3f }}$, sans nouvel ajustement.

# %% tags=["hide-code"]
exercises.choice(
    "nouveaux-couts",
    right=[
        (
            "Garder le modèle, et abaisser le seuil à 1/21.",
            "Les coûts n'interviennent que dans le seuil.",
        )
    ],
    wrong=[
        (
            "Garder le modèle, et relever le seuil à 20/21.",
            "Elle manquerait presque tous les défauts, alors qu'ils coûtent plus cher qu'avant.",
        ),
        (
            "Donner le poids 20 aux défauts, avec un seuil de 1/21.",
            "Les coûts seraient comptés deux fois, dans les poids et dans le seuil.",
        ),
        (
            "Équilibrer les classes, et garder le seuil de 1/11.",
            "L'équilibrage gonfle déjà tous les risques : avec un seuil aussi bas, elle signalerait bien trop de clients.",
        ),
    ],
)

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Comparer un modèle rééquilibré au modèle d'origine laissé au seuil de 0,5, et conclure que le
#     rééquilibrage améliore le modèle. Le coût baisse bel et bien, mais un simple changement de seuil le fait
#     baisser autant.
#
# ## À retenir
#
# - Mettez le test de côté dès le début. Comparez les réglages par validation croisée, en rééchantillonnant
#   dans le pipeline.
# - Ni l'exactitude ni l'AUC ne suffisent pour choisir une règle de décision : il faut le prix des erreurs.
# - Avant d'adopter un rééquilibrage, comparez-le au modèle sans correction, muni du seuil déduit des coûts.

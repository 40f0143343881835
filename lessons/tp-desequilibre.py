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
# le défaut. Le solde et le revenu sont en dollars, et `student` vaut 1 pour un étudiant.
#
# À chaque étape, écrivez votre code dans la cellule et exécutez-le : la page vérifie vos variables, pourvu que
# vous gardiez les noms et les graines indiqués. Si vous bloquez, « Continuer avec le corrigé » vous fait passer
# à la suite sans rien dévoiler ; à la fin, « Télécharger mon travail » réunit votre code et vos réponses dans un
# carnet à rendre.

# %%
import numpy as np
import pandas as pd

clients = pd.read_csv("data/default.csv")
for colonne in ("default", "student"):
    clients[colonne] = (clients[colonne] == "Yes").astype(int)
X, y = clients[["balance", "income", "student"]], clients["default"]
clients.head().round()

# %% [markdown]
# ## 1. Mesurer le déséquilibre
#
# Comptez les clients de chaque classe dans `effectifs` : `effectifs[0]` doit donner le nombre de bons payeurs,
# et `effectifs[1]` celui des défauts. Rangez dans `exactitude_naive` l'exactitude, entre 0 et 1, de la règle qui
# prédit toujours la classe majoritaire.

# %% tags=["answer"]
# Comptez les deux classes, puis calculez exactitude_naive.
effectifs = y.value_counts()
exactitude_naive = effectifs.max() / len(y)
print(effectifs.to_dict())
print(f"Exactitude sans modèle : {exactitude_naive:.2%}")

# %% [markdown] tags=["answer"]
# Les {{ effectifs[1] }} défauts sont la minorité. Sans lire un seul dossier, on a raison dans
# {{ exactitude_naive:.2% }} des cas : toute exactitude devra être comparée à celle-là.

# %% tags=["hide-code"]
from logitlab import exercises

exercises.task(
    "mesurer",
    exercises.variable(
        "effectifs",
        effectifs,
        read="[effectifs[0], effectifs[1]]",
        wrong=[
            (
                effectifs / len(y),
                "Ce sont des proportions. On demande des nombres de clients.",
            ),
            (
                effectifs.to_numpy()[::-1],
                "Vous avez échangé les classes : le défaut est la classe 1.",
            ),
        ],
    ),
    exercises.variable(
        "exactitude_naive",
        exactitude_naive,
        wrong=[
            (
                1 - exactitude_naive,
                "C'est la part des clients sur lesquels cette règle se trompe.",
            ),
            (
                100 * exactitude_naive,
                "Donnez une proportion entre 0 et 1, et non un pourcentage.",
            ),
            (
                effectifs.max(),
                "C'est un nombre de bonnes réponses, alors que l'exactitude est une proportion.",
            ),
            (
                1 - effectifs[1] / effectifs[0],
                "Vous divisez par l'effectif d'une seule classe.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 2. Mettre le test de côté
#
# Avec `train_test_split`, découpez `X` et `y` en `X_app`, `X_test`, `y_app` et `y_test`. Réservez un quart des
# lignes au test, stratifiez selon `y`, et prenez `random_state=0`. Vous ne toucherez plus au test avant l'étape 8.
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

# %% tags=["hide-code"]
from sklearn.model_selection import KFold

non_stratifie = train_test_split(X, y, test_size=0.25, random_state=0)
autre_graine = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=42
)
ordre = "Revoyez l'ordre des quatre résultats de train_test_split : les deux parties de X, puis celles de y."
exercises.task(
    "decouper",
    exercises.variable(
        "X_app",
        X_app,
        read="np.shape(X_app)",
        wrong=[
            (
                X_test,
                "L'apprentissage n'a reçu qu'un quart des lignes : c'est la part du test.",
            ),
            (
                X[: len(X) * 4 // 5],
                "Votre test contient un cinquième des lignes, et non un quart.",
            ),
            (
                clients[: len(X_app)],
                "Découpez X, et non clients, qui contient la classe à prédire.",
            ),
        ],
    ),
    exercises.variable(
        "X_app",
        X_app,
        read="np.asarray(X_app).sum(axis=1)",
        wrong=[
            (non_stratifie[0], "Votre découpage n'est pas stratifié."),
            (autre_graine[0], "Votre graine n'est pas celle de l'énoncé."),
        ],
    ),
    exercises.variable(
        "X_test", X_test, read="np.shape(X_test)", wrong=[(y_app, ordre)]
    ),
    exercises.variable(
        "X_test", X_test, read="np.asarray(X_test).sum(axis=1)"
    ),
    exercises.variable("y_app", y_app, wrong=[(y_test, ordre)]),
    exercises.variable("y_test", y_test),
    exercises.variable(
        "plis",
        plis,
        read="[type(plis).__name__, plis.n_splits, plis.shuffle, plis.random_state]",
        wrong=[
            (
                KFold(5, shuffle=True, random_state=0),
                "Un `KFold` ne garde pas la même part de défauts dans chaque pli.",
            ),
            (StratifiedKFold(5), "Vos plis ne mélangent pas les lignes."),
            (
                StratifiedKFold(5, shuffle=True),
                "Sans graine, vos plis changeraient d'un modèle à l'autre.",
            ),
        ],
    ),
)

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
# Pour le modèle sans correction, calculez `p_sans = risques()`. Rangez dans `exactitude_sans` son exactitude au
# seuil de 0,5, entre 0 et 1, et dans `auc_sans` son AUC. Affichez aussi sa matrice de confusion.
#
# Prenez `accuracy_score`, `roc_auc_score` et `confusion_matrix` dans `sklearn.metrics`. Le cours offre aussi un
# raccourci, `confusion`, dans `logitlab.metrics` : `confusion(y_app, p_sans, threshold=0.5)` renvoie une matrice
# dont les attributs `accuracy`, `recall`, `precision`, `fp` et `fn` vous seront utiles.

# %% tags=["answer"]
# Écrivez chaine et risques, puis calculez et évaluez p_sans.
from imblearn.pipeline import make_pipeline
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_predict
from sklearn.preprocessing import StandardScaler

from logitlab.metrics import confusion


def chaine(*etapes):
    logistique = LogisticRegression(solver="newton-cholesky")
    return make_pipeline(StandardScaler(), *etapes, logistique)


def risques(*etapes):
    return cross_val_predict(
        chaine(*etapes), X_app, y_app, cv=plis, method="predict_proba"
    )[:, 1]


p_sans = risques()
sans = confusion(y_app, p_sans)
exactitude_sans, auc_sans = sans.accuracy, roc_auc_score(y_app, p_sans)
print(f"Exactitude : {exactitude_sans:.2%}")
print(f"AUC : {auc_sans:.3f}")
sans

# %% [markdown] tags=["answer"]
# L'exactitude dépasse à peine celle de la règle naïve, et le modèle ne repère que {{ sans.tp }} défauts
# sur {{ y_app.sum() }}. Pourtant, l'AUC vaut {{ roc_auc_score(y_app, p_sans):.3f }} : il ordonne très bien
# les clients. Les deux constats sont compatibles, car la matrice juge un seul seuil, et l'AUC tous les
# seuils à la fois.

# %% tags=["hide"]
assert 0 < sans.accuracy - exactitude_naive < 0.01
assert sans.recall < 0.4 and roc_auc_score(y_app, p_sans) > 0.93

# %% tags=["hide-code"]
from sklearn import pipeline

deux_colonnes = np.column_stack([1 - p_sans, p_sans])
autres_plis = cross_val_predict(
    chaine(), X_app, y_app, method="predict_proba"
)[:, 1]
deja_vues = chaine().fit(X_app, y_app).predict_proba(X_app)[:, 1]
faux_risques = [
    (
        deux_colonnes,
        "Vous gardez les deux colonnes : il ne faut que celle du défaut.",
    ),
    (1 - p_sans, "Vous avez gardé la colonne des bons payeurs."),
    (
        (p_sans >= 0.5).astype(int),
        "Ce sont des classes prédites, et non des probabilités.",
    ),
    (autres_plis, "La validation croisée n'utilise pas vos plis."),
    (
        deja_vues,
        "Votre modèle prédit les lignes sur lesquelles il a été ajusté : aucun pli n'est mis de côté.",
    ),
]
echelle, modele = chaine()
exercises.task(
    "sans-correction",
    exercises.variable(
        "chaine",
        chaine,
        read="[type(e).__name__ for _, e in chaine('passthrough', 'passthrough').steps]",
        wrong=[
            (
                lambda *e: chaine(),
                "Votre pipeline ignore les étapes que reçoit `chaine`.",
            ),
            (
                lambda *e: make_pipeline(echelle, e, modele),
                "Sans l'étoile, les étapes reçues entrent dans le pipeline en un seul bloc.",
            ),
            (
                lambda *e: make_pipeline(*e, echelle, modele),
                "La standardisation doit précéder les étapes reçues.",
            ),
            (
                lambda *e: make_pipeline(*e, modele),
                "Il manque la standardisation.",
            ),
        ],
    ),
    exercises.variable(
        "chaine",
        chaine,
        read="[hasattr(type(chaine()), 'fit_resample'), chaine()[-1].solver]",
        wrong=[
            (
                lambda: pipeline.make_pipeline(echelle, modele),
                "Ce pipeline est celui de scikit-learn : il refusera les rééchantillonnages.",
            ),
            (
                lambda: make_pipeline(echelle, LogisticRegression()),
                "Votre régression garde le solveur par défaut. Prenez celui de l'énoncé.",
            ),
        ],
    ),
    exercises.variable(
        "risques",
        risques,
        read="risques()",
        wrong=[(lambda p=p: p, message) for p, message in faux_risques],
    ),
    exercises.variable(
        "risques",
        risques,
        read="np.mean(risques(__import__('imblearn').under_sampling.RandomUnderSampler(random_state=0))) > 0.1",
        wrong=[
            (
                lambda *e: p_sans,
                "`risques` ignore les étapes reçues : transmettez-les à `chaine`.",
            )
        ],
    ),
    exercises.variable("p_sans", p_sans, wrong=faux_risques),
    exercises.variable(
        "exactitude_sans",
        exactitude_sans,
        wrong=[
            (
                100 * exactitude_sans,
                "Donnez une proportion entre 0 et 1, et non un pourcentage.",
            ),
            (
                sans.precision,
                "C'est la précision. L'exactitude porte sur tous les clients.",
            ),
        ],
    ),
    exercises.variable(
        "auc_sans",
        auc_sans,
        wrong=[
            (
                roc_auc_score(y_app, p_sans >= 0.5),
                "L'AUC se calcule sur les probabilités, et non sur les décisions.",
            ),
            (
                1 - auc_sans,
                "Vous avez échangé les classes : la classe positive est le défaut.",
            ),
        ],
    ),
    words="Comparez cette exactitude à celle de la règle naïve. La matrice et l'AUC donnent-elles la même image du modèle ? Pourquoi ?",
)

# %% [markdown]
# ## 4. Suivre le conseil du consultant
#
# Importez `RandomOverSampler` de `imblearn.over_sampling`, et `RandomUnderSampler` de
# `imblearn.under_sampling`. Passez le premier à `risques` pour obtenir `p_sur`, et le second pour obtenir
# `p_sous`. Prenez `random_state=0`, sans préciser de ratio : ils mettent alors les classes à égalité.
#
# Pour les trois modèles, comparez l'exactitude, le rappel et la précision au seuil de 0,5, ainsi que l'AUC et le
# risque moyen annoncé.

# %% tags=["answer"]
# Calculez p_sur et p_sous, puis comparez les trois modèles.
from imblearn.over_sampling import RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler
from sklearn.metrics import roc_auc_score

from logitlab import tables
from logitlab.metrics import confusion

p_sur = risques(RandomOverSampler(random_state=0))
p_sous = risques(RandomUnderSampler(random_state=0))
trois = {"Sans": p_sans, "Sur": p_sur, "Sous": p_sous}

for nom, p in trois.items():
    print(f"{nom} : AUC {roc_auc_score(y_app, p):.3f}, risque {p.mean():.3f}")
matrices = {nom: confusion(y_app, p) for nom, p in trois.items()}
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


# %% tags=["hide-code"]
def faux_tirages(methode, autre):
    X_tire, y_tire = methode(random_state=0).fit_resample(X_app, y_app)
    fuite = cross_val_predict(
        chaine(), X_tire, y_tire, cv=plis, method="predict_proba"
    )[:, 1]
    return [
        (
            p_sans,
            "Rien n'a été rééchantillonné : `risques` doit recevoir la méthode, et la transmettre à `chaine`.",
        ),
        (
            autre,
            "Vous avez confondu le sur-échantillonnage et le sous-échantillonnage.",
        ),
        (
            fuite,
            "Vous rééchantillonnez avant la validation croisée, ce qui fausse les plis mis de côté. Faites-le dans le pipeline.",
        ),
        (
            risques(methode(sampling_strategy=0.5, random_state=0)),
            "Ce ratio ne met pas les classes à égalité : n'en précisez aucun.",
        ),
        (
            risques(methode(random_state=42)),
            "Votre graine n'est pas celle de l'énoncé.",
        ),
    ]


exercises.task(
    "equilibrer",
    exercises.variable(
        "p_sur", p_sur, wrong=faux_tirages(RandomOverSampler, p_sous)
    ),
    exercises.variable(
        "p_sous", p_sous, wrong=faux_tirages(RandomUnderSampler, p_sur)
    ),
    words="En équilibrant les classes, qu'a-t-on gagné, et qu'a-t-on perdu ?",
)

# %% [markdown]
# ## 5. Superposer les courbes ROC
#
# Au seuil de 0,5, chaque modèle occupe un point de sa courbe ROC. Rangez ces points dans un dictionnaire
# `points`, qui associe à `"Sans"`, `"Sur"` et `"Sous"`, dans cet ordre, le couple (taux de faux positifs, rappel).
# Ces deux taux vont de 0 à 1.
#
# Tracez ensuite les trois courbes sur un même graphique, et marquez-y ces points. Créez les axes avec
# `fig, ax = plt.subplots()`, puis donnez-les à `RocCurveDisplay`, de `sklearn.metrics` :
# `RocCurveDisplay.from_predictions(y_app, p_sans, name="Sans", ax=ax)` trace la première courbe. Ici comme dans la
# suite, donnez un titre à la figure, nommez ses axes en français, et terminez par `plt.show()`.

# %% tags=["answer"]
# Tracez les trois courbes ROC, avec les points du seuil habituel.
import matplotlib.pyplot as plt
from sklearn.metrics import RocCurveDisplay

from logitlab.metrics import confusion

trois = {"Sans": p_sans, "Sur": p_sur, "Sous": p_sous}
points = {}
fig, ax = plt.subplots()
for nom, p in trois.items():
    RocCurveDisplay.from_predictions(y_app, p, name=nom, ax=ax)
    m = confusion(y_app, p, threshold=0.5)
    points[nom] = (m.false_positive_rate, m.recall)
for nom, forme in zip(points, "os^", strict=True):
    ax.scatter(
        *points[nom], marker=forme, label=f"{nom}, seuil de 0,5", zorder=3
    )
ax.set(
    title="Trois modèles, au même seuil",
    xlabel="Taux de faux positifs",
    ylabel="Rappel",
)
ax.legend(loc="lower right")
plt.show()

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


# %% tags=["hide-code"]
def couples(abscisse, ordonnee):
    return {
        nom: (getattr(m, abscisse), getattr(m, ordonnee))
        for nom, m in matrices.items()
    }


exercises.task(
    "courbes-roc",
    exercises.variable(
        "points",
        points,
        wrong=[
            (
                couples("recall", "false_positive_rate"),
                "Vos couples sont à l'envers : l'abscisse vient en premier.",
            ),
            (
                couples("specificity", "recall"),
                "Votre abscisse est la spécificité, et non le taux de faux positifs.",
            ),
            (
                couples("fp", "tp"),
                "Ce sont des nombres de clients. Une courbe ROC porte des taux.",
            ),
            (
                couples("false_positive_rate", "precision"),
                "Votre ordonnée est la précision, et non le rappel.",
            ),
            (
                {nom: (m.fp / m.n, m.recall) for nom, m in matrices.items()},
                "Le taux de faux positifs ne se calcule pas sur tous les clients.",
            ),
            (
                {
                    nom: (1 - m.precision, m.recall)
                    for nom, m in matrices.items()
                },
                "Le taux de faux positifs ne se calcule pas parmi les clients signalés.",
            ),
        ],
    ),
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
            "À un autre seuil, le modèle sans correction aurait presque la matrice des autres.",
            "Les trois points sont presque sur la même courbe, et c'est le seuil qui fait passer de l'un à l'autre.",
        )
    ],
    wrong=[
        (
            "Les trois modèles annoncent à chaque client presque la même probabilité de défaut.",
            "Ils ordonnent les clients aussi bien les uns que les autres, mais leurs risques moyens sont très différents.",
        ),
        (
            "Les modèles rééquilibrés distinguent bien mieux les défauts des bons payeurs.",
            "Mieux distinguer les classes donnerait une courbe plus haute, et pas seulement un autre point.",
        ),
        (
            "Au seuil de 0,5, les erreurs des trois modèles coûteront presque autant à la banque.",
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
# résultats dans un DataFrame `couts`, qui a les ratios pour index et deux colonnes, `"Sur"` et `"Sous"`. Comme
# à l'étape 4, les probabilités viennent de `risques`.


# %% tags=["answer"]
# Construisez couts : une ligne par ratio, une colonne par méthode.
from imblearn.over_sampling import RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler

from logitlab.metrics import confusion


def cout(p, seuil=0.5):
    m = confusion(y_app, p, threshold=seuil)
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

# %% tags=["hide-code"]
essais = pd.DataFrame(
    {
        nom: [
            confusion(
                y_app, risques(methode(sampling_strategy=r, random_state=0))
            )
            for r in ratios
        ]
        for nom, methode in (
            ("Sur", RandomOverSampler),
            ("Sous", RandomUnderSampler),
        )
    },
    index=ratios,
)
prix_echanges = "Vous avez échangé les prix : c'est le défaut manqué, le faux négatif, qui coûte cher."
prix_egaux = "Vous comptez les erreurs, sans tenir compte de leur prix."
sans_index = "Les ratios doivent former l'index de `couts`."
exercises.task(
    "ratios",
    exercises.variable(
        "couts",
        couts,
        read="sorted(map(str, couts.columns))",
        wrong=[
            (
                couts.T,
                "Votre tableau est transposé : il faut une ligne par ratio.",
            ),
            (
                couts.reset_index(),
                "Les ratios doivent former l'index de `couts`, et non une colonne.",
            ),
        ],
    ),
    exercises.variable(
        "couts",
        couts,
        read="sorted(couts.index)",
        wrong=[
            (couts.reset_index(drop=True), sans_index),
            (
                couts.rename(index=str),
                "Dans l'index, les ratios doivent être des nombres, et non des textes.",
            ),
        ],
    ),
    exercises.variable(
        "couts",
        couts,
        read="couts.sort_index()",
        wrong=[
            (essais.map(lambda m: m.cost(fp=10)), prix_echanges),
            (essais.map(lambda m: m.cost()), prix_egaux),
            (
                couts.set_axis(["Sous", "Sur"], axis=1),
                "Vous avez échangé les deux méthodes.",
            ),
            (
                0 * couts + couts.loc[1.0],
                "Toutes vos lignes sont égales : le ratio n'est pas transmis aux méthodes.",
            ),
        ],
    ),
)

# %% [markdown]
# Tracez le coût en fonction du ratio, avec une courbe par méthode : la méthode `plot` du DataFrame s'en charge.
# Ajoutez une ligne horizontale au coût du modèle sans correction, toujours au seuil de 0,5. Rangez dans
# `meilleur` le ratio qui coûte le moins avec le sur-échantillonnage, et marquez-le sur la figure.

# %% tags=["answer"]
# Tracez le coût en fonction du ratio, et trouvez meilleur.
import matplotlib.pyplot as plt

from logitlab.metrics import confusion

meilleur = couts["Sur"].idxmin()
cout_sans = confusion(y_app, p_sans).cost(fn=10)
ax = couts.plot(style={"Sur": "o-", "Sous": "^--"})
ax.axhline(cout_sans, color="gray", label="Sans correction")
ax.axvline(meilleur, color="gray", linestyle=":", label="Meilleur ratio")
ax.set(
    title="Le coût selon le ratio, sur les plis mis de côté",
    xlabel="Ratio minorité / majorité",
    ylabel="Coût total",
)
ax.legend()
plt.show()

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

# %% tags=["hide-code"]
exercises.task(
    "meilleur-ratio",
    exercises.variable(
        "meilleur",
        meilleur,
        read="round(meilleur, 6)",
        wrong=[
            (
                couts["Sur"].min(),
                "C'est le coût le plus bas. On demande le ratio qui le donne.",
            ),
            (
                couts["Sur"].argmin(),
                "C'est la position d'une ligne, et non son ratio.",
            ),
            (couts["Sur"].idxmax(), "C'est le ratio qui coûte le plus."),
        ],
    ),
    words="Comparez le coût du meilleur ratio à celui de l'égalité, puis à celui du modèle sans correction. Que vaut, jusqu'ici, le conseil du consultant ?",
)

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
# Reprenez `p_sans`. Rangez dans `seuil`, sans l'arrondir, la valeur que la théorie déduit des coûts de la banque,
# et dans `cout_seuil` le coût des erreurs à ce seuil. Un client est signalé dès que son risque atteint le seuil.
#
# Rangez dans `courbe` le coût à chacun des seuils de `np.linspace(0, 1, 101)`, dans cet ordre. Tracez cette
# courbe avec Matplotlib, et marquez-y votre seuil.

# %% tags=["answer"]
# Calculez seuil et son coût, puis tracez la courbe des coûts.
import matplotlib.pyplot as plt

from logitlab.metrics import confusion


def cout(p, seuil=0.5):
    return confusion(y_app, p, threshold=seuil).cost(fn=10)


seuil = 1 / (1 + 10)
cout_seuil = cout(p_sans, seuil)
print("Coût à ce seuil :", cout_seuil)

seuils = np.linspace(0, 1, 101)
courbe = [cout(p_sans, s) for s in seuils]
plt.plot(seuils, courbe)
plt.plot(seuil, cout_seuil, "o", label="Seuil déduit des coûts")
plt.plot(seuils[np.argmin(courbe)], min(courbe), "kx", label="Minimum")
plt.title("Le coût selon le seuil, sur les plis mis de côté")
plt.xlabel("Seuil")
plt.ylabel("Coût total")
plt.legend()
plt.show()

# %% [markdown] tags=["answer"]
# Sans rééchantillonner ni essayer de réglage, on obtient un coût de {{ cout(p_sans, seuil) }}, voisin du
# meilleur de tout le tableau précédent, {{ couts.min().min() }}. Ce dernier est d'ailleurs un peu
# optimiste, puisqu'il a été choisi parmi {{ couts.size }} essais. Sur la courbe, notre seuil, marqué d'un point
# rond, est tout près du minimum, marqué d'une croix, qui
# profite lui aussi d'avoir été choisi après coup.

# %% tags=["hide"]
assert abs(cout(p_sans, seuil) / couts.min().min() - 1) < 0.05
assert cout(p_sans, seuil) < 1.05 * min(
    cout(p_sans, s) for s in np.linspace(0, 1, 101)
)

# %% tags=["hide-code"]
au_seuil = confusion(y_app, p_sans, threshold=seuil)
balayage = [confusion(y_app, p_sans, threshold=s) for s in seuils]
arrondi = "Vous avez arrondi le seuil : écrivez son calcul."
exercises.task(
    "seuil",
    exercises.variable(
        "seuil",
        seuil,
        wrong=[
            (1 / 10, "C'est la cote du seuil, et non une probabilité."),
            (
                10 / 11,
                "Vous avez échangé les coûts : un tel seuil ferait manquer presque tous les défauts.",
            ),
            (
                seuils[np.argmin(courbe)],
                "C'est le minimum observé sur ces données. On demande le seuil que donnent les seuls coûts.",
            ),
            (
                y_app.mean(),
                "C'est la prévalence, qui ne tient aucun compte des coûts.",
            ),
            *((round(seuil, chiffres), arrondi) for chiffres in (2, 3)),
        ],
    ),
    exercises.variable(
        "cout_seuil",
        cout_seuil,
        wrong=[
            (
                cout(p_sans),
                "C'est le coût au seuil habituel : le vôtre n'a pas été appliqué.",
            ),
            (au_seuil.cost(fp=10), prix_echanges),
            (au_seuil.cost(), prix_egaux),
            (
                cout(p_sur, seuil),
                "Vous appliquez le seuil au modèle sur-échantillonné. Reprenez `p_sans`.",
            ),
        ],
    ),
    exercises.variable(
        "courbe",
        courbe,
        read="list(courbe.values() if isinstance(courbe, dict) else courbe)",
        wrong=[
            ([m.cost(fp=10) for m in balayage], prix_echanges),
            ([m.cost() for m in balayage], prix_egaux),
            (courbe[:-1], "Il manque le dernier seuil, 1."),
            (
                [cout_seuil] * len(seuils),
                "Tous vos coûts sont égaux : le seuil ne varie pas dans la boucle.",
            ),
        ],
    ),
    words="Comparez le coût de votre seuil à ceux de l'étape 6. Est-il loin du minimum de la courbe ?",
)

# %% [markdown] tags=["exercise"]
# Un modèle rééquilibré a appris sur une autre prévalence que celle de la clientèle. Les lignes d'apprentissage
# comptaient `n0` négatifs et `n1` positifs, avant d'être rééquilibrées jusqu'à `ratio`. Écrivez la fonction
# qui ramène à la vraie prévalence le tableau NumPy `p` des probabilités annoncées par ce modèle.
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


def tirage(hasard):
    p = hasard.integers(1, 100, size=hasard.integers(2, 7)) / 100
    ratio = hasard.integers(4, 21) / 20
    return p, ratio, hasard.integers(900, 9000), hasard.integers(20, 150)


annonces = np.array([0.2, 0.5, 0.9])
exercises.code(
    "corriger",
    corriger,
    inputs=[(annonces, 1.0, 900, 100), (annonces, 0.25, 2000, 50)],
    draw=tirage,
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
# ## 8. Choisir, puis tester
#
# Quatre règles restent en lice :
#
# - `"Sans correction"` : le modèle sans correction, au seuil de 0,5 ;
# - `"Égalité"` : le modèle sur-échantillonné jusqu'à l'égalité, au seuil de 0,5 ;
# - `"Meilleur ratio"` : le modèle sur-échantillonné au ratio `meilleur`, au seuil de 0,5 ;
# - `"Seuil déplacé"` : le modèle sans correction, à votre `seuil`.
#
# Faites votre choix **avant** d'ouvrir le test : il sert à estimer le coût d'une règle, et flatterait celle
# qu'on aurait choisie d'après lui.

# %% [markdown] tags=["answer"]
# Nous retenons le seuil déplacé. En validation croisée, il coûte {{ cout_seuil }}, à peu près comme le meilleur
# ratio ({{ couts["Sur"].min() }}), et nettement moins que les deux autres règles. À coût égal, il a deux
# avantages : il n'a demandé aucun essai, et il laisse les probabilités intactes.

# %% tags=["hide"]
assert abs(cout_seuil - couts["Sur"].min()) < 10
assert cout_seuil < 0.9 * min(couts["Sur"][1.0], cout(p_sans))

# %% tags=["hide-code"]
exercises.task(
    "choisir",
    words="D'après la validation croisée, quelle règle retenez-vous, et pourquoi ?",
)

# %% [markdown]
# Ajustez maintenant chaque modèle sur toutes les lignes d'apprentissage, avec `chaine` et toujours
# `random_state=0`, puis appliquez les quatre règles au test. Affichez leurs nombres de faux négatifs et de faux
# positifs. Rangez leurs coûts dans un dictionnaire `final`, avec les quatre noms ci-dessus pour clés, dans le
# même ordre.

# %% tags=["answer"]
# Jugez les quatre règles sur le jeu de test, puis comparez les coûts.
from imblearn.over_sampling import RandomOverSampler

from logitlab import tables
from logitlab.metrics import confusion


def juger(*etapes, seuil=0.5):
    p = chaine(*etapes).fit(X_app, y_app).predict_proba(X_test)[:, 1]
    return confusion(y_test, p, threshold=seuil)


egalite = RandomOverSampler(random_state=0)
dose = RandomOverSampler(sampling_strategy=meilleur, random_state=0)
bilan = {
    "Sans correction": juger(),
    "Égalité": juger(egalite),
    "Meilleur ratio": juger(dose),
    "Seuil déplacé": juger(seuil=seuil),
}
final = {nom: m.fp + 10 * m.fn for nom, m in bilan.items()}
tables.table(
    ["Règle", "FN", "FP", "Coût"],
    [[nom, m.fn, m.fp, final[nom]] for nom, m in bilan.items()],
    caption="Sur le jeu de test",
    highlight=3,
)

# %% tags=["hide"]
assert final["Seuil déplacé"] < final["Égalité"] < final["Sans correction"]
assert abs(final["Seuil déplacé"] - final["Meilleur ratio"]) < 10

# Client par client, l'avantage sur l'égalité dépasse deux erreurs types.
p_brut, p_egalise = (
    chaine(*etapes).fit(X_app, y_app).predict_proba(X_test)[:, 1]
    for etapes in ([], [egalite])
)
gains = np.where(y_test == 1, -10, 1) * (
    (p_egalise >= 0.5).astype(int) - (p_brut >= seuil)
)
assert gains.sum() == final["Égalité"] - final["Seuil déplacé"]
assert gains.mean() > 2 * gains.std() / np.sqrt(len(gains))


# %% tags=["hide-code"]
def couts_sur(ajustement, mesure):
    regles = [([], 0.5), ([egalite], 0.5), ([dose], 0.5), ([], seuil)]
    resultat = {}
    for nom, (etapes, s) in zip(final, regles, strict=True):
        p = chaine(*etapes).fit(*ajustement).predict_proba(mesure[0])[:, 1]
        resultat[nom] = confusion(mesure[1], p, threshold=s).cost(fn=10)
    return resultat


app, test = (X_app, y_app), (X_test, y_test)
exercises.task(
    "tester",
    exercises.variable(
        "final",
        final,
        wrong=[
            (
                final | {"Seuil déplacé": final["Sans correction"]},
                "La dernière règle est restée au seuil habituel : `predict` ne connaît pas le vôtre.",
            ),
            (
                final | {"Meilleur ratio": final["Égalité"]},
                "La troisième règle met les classes à égalité : le ratio n'a pas été transmis.",
            ),
            ({nom: m.cost(fp=10) for nom, m in bilan.items()}, prix_echanges),
            ({nom: m.cost() for nom, m in bilan.items()}, prix_egaux),
            (
                couts_sur(app, app),
                "Vous mesurez les coûts sur les lignes d'apprentissage, et non sur le test.",
            ),
            (
                couts_sur((X, y), test),
                "Vos modèles ont été ajustés sur toutes les lignes, test compris.",
            ),
            (
                couts_sur(test, test),
                "Vos modèles ont été ajustés sur le test, qui ne doit servir qu'à les juger.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 9. Conclure
#
# La banque attend votre avis. Écrivez pour des lecteurs qui ne connaissent ni l'AUC ni la validation croisée.

# %% [markdown] tags=["answer"]
# Voici une réponse possible.
#
# > Il n'est pas utile d'équilibrer les classes. Nous vous recommandons de garder le modèle sans correction,
# > et de signaler tout client dont le risque atteint
# > {{ seuil:.1% }}. Sur {{ len(y_test) }} clients jamais vus, cette règle repère
# > {{ bilan["Seuil déplacé"].tp }} défauts sur {{ y_test.sum() }}, au prix de
# > {{ bilan["Seuil déplacé"].fp }} fausses alertes. Elle coûte {{ final["Seuil déplacé"] }}, contre
# > {{ final["Sans correction"] }} au seuil habituel et {{ final["Égalité"] }} en équilibrant les classes.
# > Un sur-échantillonnage bien dosé fait aussi bien ({{ final["Meilleur ratio"] }}), mais il fausse
# > les probabilités sans rien apporter de plus. Ces chiffres
# > reposent sur peu de défauts : un seul de plus parmi les manqués ajoute 10 au coût. Nos essais sur les
# > autres clients menaient toutefois à la même conclusion.
#
# !!! warning "Erreur fréquente"
#     Comparer un modèle rééquilibré au modèle d'origine laissé au seuil de 0,5, et conclure que le
#     rééquilibrage améliore le modèle. Le coût baisse bel et bien, mais un simple changement de seuil le fait
#     baisser autant.

# %% tags=["hide-code"]
exercises.task(
    "conclure",
    words="La banque doit-elle suivre le conseil du consultant ? Recommandez-lui une règle en quelques phrases, avec son coût et les limites de vos chiffres.",
)

# %% [markdown] tags=["exercise"]
# Une autre banque utilise un modèle sans correction, au seuil que dictent ses coûts. Sa clientèle ne change pas,
# mais le prix d'un défaut manqué passe de dix à vingt fausses alertes. Que doit-elle faire ?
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
            "Garder le même modèle, et abaisser le seuil de décision.",
            "Les coûts n'interviennent que dans le seuil.",
        )
    ],
    wrong=[
        (
            "Garder le même modèle, et relever le seuil de décision.",
            "Elle manquerait davantage de défauts, alors qu'ils coûtent plus cher qu'avant.",
        ),
        (
            "Donner le poids 20 aux défauts, et abaisser aussi le seuil.",
            "Les coûts seraient comptés deux fois, dans les poids et dans le seuil.",
        ),
        (
            "Équilibrer les classes, et garder le même seuil de décision.",
            "L'équilibrage gonfle déjà tous les risques : avec un seuil aussi bas, elle signalerait bien trop de clients.",
        ),
    ],
)

# %% [markdown]
# ## À retenir
#
# - Mettez le test de côté dès le début. Comparez les réglages par validation croisée, en rééchantillonnant
#   dans le pipeline.
# - Ni l'exactitude ni l'AUC ne suffisent pour choisir une règle de décision : il faut le prix des erreurs.
# - Avant d'adopter un rééquilibrage, comparez-le au modèle sans correction, muni du seuil déduit des coûts.

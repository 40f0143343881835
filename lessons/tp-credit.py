# ---
# givens: [0.5, 95 %, 5 %, 1.5, 0.1, 0.9]
# ---

# %% [markdown]
# # TP : prédire un défaut de paiement
#
# *Objectif : mener vous-même l'étude d'un modèle, de l'ajustement à la courbe ROC. Prérequis :
# [lire un modèle](inference.md), la [matrice de confusion](confusion.md) et l'[AUC](roc.md).*
#
# Une banque prédit les défauts de paiement d'après le revenu de ses clients et le solde de leur carte de crédit. Elle
# sait aussi lesquels sont étudiants, et vous pose deux questions. Les étudiants sont-ils de moins bons payeurs ? Et
# cette information améliore-t-elle les prédictions ?
#
# À chaque étape, écrivez votre code dans la cellule et exécutez-le : la page vérifie les variables que l'énoncé
# demande. Si vous bloquez, « Continuer avec le corrigé » vous permet de passer à la suite ; à la fin,
# « Télécharger mon travail » réunit votre code et vos réponses dans un carnet Jupyter à rendre.
#
# ## Les données
#
# Les [données](../donnees.md) sont simulées. Notre échantillon contient tous les défauts de la banque, mais une petite
# partie seulement de ses bons payeurs. La classe positive est le défaut : `default` vaut alors 1. La colonne `student`
# vaut 1 pour un étudiant. Le solde, `balance`, et le revenu annuel, `income`, sont convertis en milliers de dollars.

# %%
import numpy as np
import pandas as pd

clients = pd.read_csv("data/default.csv")
echantillon = pd.read_csv("data/default_sample_rows.csv")["row"]
clients = clients.loc[echantillon].reset_index(drop=True)
for colonne in ["default", "student"]:
    clients[colonne] = (clients[colonne] == "Yes").astype(int)
clients[["balance", "income"]] /= 1000

y = clients["default"]
print(clients.head().round(2))

# %% [markdown]
# ## 1. Comparer les étudiants aux autres
#
# Calculez les moyennes de `default`, de `balance` et de `income`, pour les étudiants et pour les autres clients.
# Rangez-les dans un tableau pandas `profils`, avec une ligne par groupe et une colonne par variable, sous son
# nom d'origine. La méthode `groupby` fait cela en une ligne.

# %% tags=["answer"]
# Créez profils : la moyenne de chaque colonne, selon student.
profils = clients.groupby("student").mean()
print(profils.round(3))

# %% tags=["hide"]
from logitlab import datasets, exercises, metrics, models

assert np.allclose(clients, pd.DataFrame(datasets.columns("default_sample")))
taux_autres, taux_etudiants = profils["default"]
rapport_brut = np.exp(
    models.logit(taux_etudiants) - models.logit(taux_autres)
)
ecart = profils.loc[1] - profils.loc[0]
assert ecart["default"] > 0 and ecart["balance"] > 0
assert profils.loc[1, "income"] < profils.loc[0, "income"] / 2
X_tous, y_tous = datasets.load("default", ["income", "balance", "student"])
brut_tous = np.exp(models.fit(X_tous[:, 2], y_tous).coefficients[0])
brut_bas, brut_haut = np.exp(models.fit(clients["student"], y).intervals()[1])
assert (
    1 < brut_bas < brut_tous < brut_haut
    and abs(brut_tous - rapport_brut) < 0.1
)

# %% [markdown] tags=["answer"]
# La moyenne d'une colonne de 0 et de 1 est une proportion : dans l'échantillon, {{ taux_etudiants:.1% }} des
# étudiants font défaut, contre {{ taux_autres:.1% }} des autres clients. Mais les étudiants ont aussi un
# solde plus élevé, de {{ 1000 * ecart["balance"]:.0f }} dollars en moyenne, et leur revenu n'atteint pas la
# moitié de celui des autres. Cette comparaison ne permet donc pas d'attribuer l'écart au statut d'étudiant.

# %% tags=["hide-code"]
par_statut = clients.groupby("student")
exercises.task(
    "profils",
    exercises.variable(
        "profils",
        profils,
        read="profils.filter(['default', 'balance', 'income']).sort_values('balance')",
        wrong=[
            (
                clients.groupby("default").mean(),
                "Vous avez groupé les clients selon `default`. Les groupes à comparer sont les étudiants et les autres.",
            ),
            (
                par_statut.sum(),
                "Ce sont des sommes, qui dépendent de la taille des groupes. On demande des moyennes.",
            ),
            (
                par_statut.median(),
                "Ce sont des médianes. On demande des moyennes.",
            ),
            (
                profils[["balance", "income"]],
                "Il manque la colonne `default` : la moyenne d'une colonne de 0 et de 1 a un sens, elle aussi.",
            ),
        ],
    ),
    words="Quel groupe fait le plus souvent défaut ? En quoi les deux groupes diffèrent-ils par ailleurs ?",
)

# %% [markdown] tags=["exercise"]
# À partir de `profils`, calculez le rapport de cotes du défaut, pour les étudiants par rapport aux autres clients.
#
# ??? tip "Indice"
#     La cote d'une proportion $p$ est $p/(1 - p)$.
#
# ??? success "Solution"
#     La cote vaut {{ taux_etudiants / (1 - taux_etudiants):.3f }} chez les étudiants et
#     {{ taux_autres / (1 - taux_autres):.3f }} chez les autres, d'où un rapport de {{ rapport_brut:.2f }}. On le dit
#     **brut**, car il ne tient compte d'aucune autre variable. Les deux proportions sont gonflées par la
#     façon dont l'échantillon a été tiré, mais leur rapport de cotes ne l'est pas : il est voisin de celui
#     de toute la clientèle, {{ brut_tous:.2f }}.

# %% tags=["hide-code"]
exercises.numeric(
    "rapport-brut",
    exercises.step(
        "Rapport de cotes",
        rapport_brut,
        digits=2,
        wrong=[
            (
                taux_etudiants / taux_autres,
                "C'est le rapport des deux proportions. Transformez d'abord chacune en cote.",
            ),
            (1 / rapport_brut, "Mettez la cote des étudiants au numérateur."),
            (
                taux_etudiants / (1 - taux_etudiants),
                "C'est la cote des étudiants. Divisez-la par celle des autres clients.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 2. Ajuster et interpréter
#
# Placez les colonnes `income`, `balance` et `student` de `clients` dans un tableau pandas `X`. Pour prédire `y`,
# ajustez sur toutes ses lignes une `LogisticRegression`, du module `sklearn.linear_model`, que vous nommerez
# `modele`. Donnez-lui les réglages `C=1e12, solver="newton-cholesky", tol=1e-10` : ils neutralisent la pénalité
# de scikit-learn, et donnent le maximum de vraisemblance.
#
# Les trois coefficients sont dans `modele.coef_[0]`. Rangez-les dans une série pandas `beta`, indexée par les
# noms des colonnes, et affichez-les avec l'ordonnée à l'origine, `modele.intercept_[0]`.

# %% tags=["answer"]
# Créez X, modele et beta, puis affichez les coefficients.
from sklearn.linear_model import LogisticRegression

X = clients[["income", "balance", "student"]]
modele = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10)
modele.fit(X, y)

beta = pd.Series(modele.coef_[0], index=X.columns)
print(f"Ordonnée à l'origine : {modele.intercept_[0]:.4f}")
print(beta.round(4).to_string())

# %% tags=["hide"]
reference = models.fit(X, y)
assert np.allclose(reference.coefficients, beta, atol=1e-6)
assert beta["student"] < 0 < beta["balance"] and abs(beta["income"]) < 0.001
assert models.fit(X[["balance", "student"]], y).coefficients[1] < 0
revenu_bas, revenu_haut = np.exp(10 * reference.intervals()[1])
assert revenu_bas < 0.9 and revenu_haut > 1.1
z_etudiant, z_autre = reference.score([[20, 1.5, 1], [20, 1.5, 0]])
p_etudiant, p_autre = models.sigmoid([z_etudiant, z_autre])

# %% [markdown] tags=["answer"]
# Chaque coefficient se lit en gardant fixes les deux autres variables.
#
# - Cent dollars de solde en plus, soit un dixième d'unité, multiplient la cote de défaut par
#   $e^{ {{ beta["balance"] / 10:.3f }} } = {{ np.exp(beta["balance"] / 10):.2f }}$.
# - Le coefficient du revenu est presque nul : dix mille dollars de plus multiplient la cote par
#   {{ np.exp(10 * beta["income"]):.3f }}. Son signe ne veut rien dire : l'intervalle à 95 % de ce facteur va de
#   {{ revenu_bas:.2f }} à {{ revenu_haut:.2f }}.
# - Le coefficient de `student` est **négatif**. À solde et revenu égaux, la cote de défaut d'un étudiant est estimée à
#   {{ np.exp(beta["student"]):.2f }} fois celle d'un autre client.
#
# Le sens de la comparaison s'est inversé, parce que le solde est un facteur de confusion. Les étudiants font
# plus souvent défaut dans l'ensemble, mais ils ont des soldes plus élevés ; pour un même solde, le modèle les
# juge moins risqués. L'étape 8 dira si l'on peut se fier à ce signe.


# %% tags=["hide-code"]
def regression(**autres):
    reglages = {"C": 1e12, "solver": "newton-cholesky", "tol": 1e-10}
    return LogisticRegression(**reglages | autres)


exercises.task(
    "ajuster",
    exercises.variable(
        "X",
        X,
        wrong=[
            (
                clients,
                "`X` contient `default`, la colonne à prédire. N'y mettez que les variables explicatives.",
            ),
            (
                X[["income", "balance"]],
                "Il manque une colonne à `X` : la banque s'interroge sur les étudiants.",
            ),
        ],
    ),
    exercises.variable(
        "modele",
        modele,
        read="modele.C > 0 and hasattr(modele, 'coef_')",
        wrong=[
            (
                regression(),
                "`modele` est créé, mais pas encore ajusté : appelez sa méthode `fit`.",
            )
        ],
    ),
    # Loosely, so that the penalty is named whatever the solver.
    exercises.variable(
        "modele",
        modele,
        read="np.exp(np.sort(modele.coef_[0]))",
        tolerance=0.05,
        wrong=[
            (
                regression(C=1).fit(X, y),
                "La pénalité par défaut de scikit-learn a rétréci vos coefficients. Réglez `C` comme le dit l'énoncé.",
            ),
            (
                regression(fit_intercept=False).fit(X, y),
                "Votre modèle n'a pas d'ordonnée à l'origine. Ne changez pas `fit_intercept`.",
            ),
        ],
    ),
    exercises.variable(
        "modele",
        modele,
        read="modele.tol < 1e-6",
        wrong=[
            (
                LogisticRegression(),
                "Le solveur risque de s'arrêter un peu trop tôt. Réglez `solver` et `tol` comme le dit l'énoncé.",
            )
        ],
    ),
    exercises.variable(
        "beta",
        beta,
        read="beta.reindex(['income', 'balance', 'student'])",
        tolerance=1e-3,
        wrong=[
            (
                beta.reset_index(drop=True),
                "`beta` doit être indexée par les noms des colonnes : donnez un `index` à `pd.Series`.",
            ),
            (
                np.exp(beta),
                "Ce sont les rapports de cotes. `beta` contient les coefficients eux-mêmes, sans exponentielle.",
            ),
            (
                beta.set_axis(["balance", "income", "student"]),
                "Les noms de `beta` ne sont pas dans l'ordre des colonnes de `X`.",
            ),
        ],
    ),
    words="Que dit le signe de chaque coefficient ? Celui de `student` s'accorde-t-il avec l'étape 1 ?",
)

# %% [markdown] tags=["exercise"]
# Deux clients ont un revenu de 20 000 dollars et un solde de 1 500 dollars. Seul le premier est étudiant. Quelle
# probabilité de défaut `modele` donne-t-il à chacun ?
#
# ??? tip "Indice"
#     Les montants sont en milliers de dollars : le revenu vaut 20 et le solde 1,5. Calculez le score $z$, puis
#     $\sigma(z)$, ou passez à `predict_proba` un tableau qui a les mêmes colonnes que `X`.
#
# ??? success "Solution"
#     Le score de l'étudiant vaut {{ z_etudiant:.3f }}, d'où $p = {{ p_etudiant:.2f }}$. Celui de l'autre client vaut
#     {{ z_autre:.3f }}, d'où $p = {{ p_autre:.2f }}$. Ces probabilités valent pour l'échantillon, où les défauts sont
#     surreprésentés : avant de les annoncer à la banque, il faudrait les [corriger](calibration.md).


# %% tags=["hide-code"]
def client(nom, p, z):
    return exercises.step(
        nom,
        p,
        digits=2,
        wrong=[
            (z, "C'est le score $z$. Appliquez-lui la sigmoïde."),
            (
                1 - p,
                "C'est la probabilité de la classe 0. Prenez la seconde colonne de `predict_proba`.",
            ),
            (
                1,
                "Avez-vous exprimé les montants en milliers de dollars, et compté l'ordonnée à l'origine ?",
            ),
        ],
    )


exercises.numeric(
    "deux-clients",
    client("Étudiant", p_etudiant, z_etudiant),
    client("Autre client", p_autre, z_autre),
)

# %% [markdown]
# ## 3. Construire la matrice de confusion
#
# Avec `predict_proba`, calculez `risque`, la probabilité de défaut de chaque client : un nombre par ligne de
# `X`, dans le même ordre. Déduisez-en `decision`, qui vaut 1 lorsque cette probabilité est supérieure ou égale
# à 0,5, et 0 sinon. Appelez `confusion_matrix`, du module `sklearn.metrics`, et rangez les quatre effectifs dans
# `vn`, `fp`, `fn` et `vp`. Vérifiez que `vp + fn` est bien le nombre de défauts.
#
# Jusqu'à l'étape 6 incluse, le modèle est jugé sur les lignes qui ont servi à l'ajuster.

# %% tags=["answer"]
# Créez risque et decision, puis vn, fp, fn et vp.
from sklearn.metrics import confusion_matrix

risque = modele.predict_proba(X)[:, 1]
decision = (risque >= 0.5).astype(int)
(vn, fp), (fn, vp) = confusion_matrix(y, decision)

print(f"VP {vp}, FN {fn}, FP {fp}, VN {vn}")
print("Défauts :", y.sum())

# %% [markdown] tags=["answer"]
# Le modèle repère {{ vp }} défauts et en manque {{ fn }}, ce qui fait bien {{ y.sum() }}. Il signale à tort {{ fp }} bons
# payeurs, et en laisse {{ vn }} tranquilles. Si votre vérification échoue, regardez l'ordre des cases : la classe 0 vient
# en premier.

# %% tags=["hide-code"]
CLASSE_0 = "Ce sont les probabilités de la classe 0. Les colonnes de `predict_proba` suivent l'ordre de `modele.classes_`."
DEUX_COLONNES = "`predict_proba` renvoie une colonne par classe. Ne gardez que celle du défaut."
DECISIONS = "Ce sont des décisions, comme en renvoie `predict`. On demande des probabilités."
ORDRE = "Les cases ne sont pas dans le bon ordre : `confusion_matrix` place la classe 0 en premier, en ligne comme en colonne."
exercises.task(
    "matrice",
    exercises.variable(
        "risque",
        risque,
        wrong=[
            (1 - risque, CLASSE_0),
            (modele.predict_proba(X), DEUX_COLONNES),
            (decision, DECISIONS),
            (
                modele.decision_function(X),
                "Ce sont les scores $z$, avant la sigmoïde. On demande des probabilités.",
            ),
        ],
    ),
    exercises.variable(
        "decision",
        decision,
        wrong=[
            (
                1 - decision,
                "L'inégalité est à l'envers : `decision` vaut 1 pour un client jugé risqué.",
            ),
            (
                0 * decision,
                "`decision` ne contient que des 0. Comparez `risque` au seuil avant de convertir en entiers.",
            ),
        ],
    ),
    exercises.variable(
        "vn",
        vn,
        wrong=[
            (vp, ORDRE),
            (
                vn / len(y),
                "`vn` est une proportion. On demande des effectifs.",
            ),
        ],
    ),
    exercises.variable(
        "fp",
        fp,
        wrong=[
            (
                fn,
                "Vous avez échangé `fp` et `fn`. `confusion_matrix` prend d'abord les classes réelles, et les met en lignes.",
            )
        ],
    ),
    exercises.variable("fn", fn, wrong=[(vp, ORDRE)]),
    exercises.variable(
        "vp",
        vp,
        wrong=[
            (
                vp + fn,
                "`vp` compte tous les défauts, y compris ceux que le modèle manque.",
            )
        ],
    ),
)

# %% [markdown]
# ## 4. Calculer les mesures
#
# À partir de ces quatre nombres, sans autre fonction, calculez `exactitude`, `rappel` (le taux de vrais positifs) et
# `taux_fp` (le taux de faux positifs). Ce sont trois proportions, comprises entre 0 et 1.

# %% tags=["answer"]
# Créez exactitude, rappel et taux_fp à partir de vn, fp, fn et vp.
exactitude = (vp + vn) / (vp + vn + fp + fn)
rappel = vp / (vp + fn)
taux_fp = fp / (fp + vn)

print(f"Exactitude : {exactitude:.2%}")
print(f"Rappel : {rappel:.2%}")
print(f"Taux de faux positifs : {taux_fp:.2%}")

# %% tags=["hide"]
matrice = metrics.confusion(y, reference.probability(X))
assert (vn, fp, fn, vp) == (matrice.tn, matrice.fp, matrice.fn, matrice.tp)
assert np.allclose(
    [exactitude, rappel, taux_fp],
    [matrice.accuracy, matrice.recall, matrice.false_positive_rate],
)
etudiant = clients["student"].to_numpy() == 1
groupe = metrics.confusion(y[etudiant], risque[etudiant])
autres = metrics.confusion(y[~etudiant], risque[~etudiant])
risque_tous = reference.probability(X_tous)
tfp_autres, tfp_etudiants = (
    metrics.confusion(y_tous[lignes], risque_tous[lignes]).false_positive_rate
    for lignes in (X_tous[:, 2] == 0, X_tous[:, 2] == 1)
)
assert groupe.false_positive_rate > autres.false_positive_rate
assert tfp_etudiants > tfp_autres + 0.02
# Among good payers, status is not significantly tied to false alarms.
lien = models.fit(clients["student"][y == 0], decision[y == 0]).intervals()[1]
assert lien[0] < 0 < lien[1]

# %% [markdown] tags=["answer"]
# Le modèle a raison pour {{ exactitude:.2% }} des clients, contre {{ 1 - y.mean():.2% }} pour la règle qui ne signale
# personne. Il retrouve {{ rappel:.2% }} des défauts, et dérange {{ taux_fp:.2% }} des bons payeurs. Chacun de ces deux
# taux a pour dénominateur l'effectif d'une classe réelle. En divisant `vp` par `vp + fp`, vous auriez obtenu la
# précision, {{ matrice.precision:.2% }} : elle est ici si proche du rappel que l'erreur passerait inaperçue.

# %% tags=["hide-code"]
POURCENTAGE = "C'est un pourcentage. Gardez une proportion, entre 0 et 1."
exercises.task(
    "mesures",
    exercises.variable(
        "exactitude",
        exactitude,
        wrong=[
            (100 * exactitude, POURCENTAGE),
            (
                1 - exactitude,
                "`exactitude` contient la part des décisions fausses.",
            ),
            (
                vp / len(y),
                "`exactitude` ne compte qu'une des deux sortes de décisions justes.",
            ),
            (
                vp + vn / len(y),
                "Il manque des parenthèses dans `exactitude` : la division passe avant l'addition.",
            ),
        ],
    ),
    exercises.variable(
        "rappel",
        rappel,
        wrong=[
            (100 * rappel, POURCENTAGE),
            (
                matrice.precision,
                "`rappel` contient la précision : vous avez divisé par le nombre d'alertes.",
            ),
            (
                vp / len(y),
                "Dans `rappel`, vous avez divisé par le nombre total de clients. Lesquels le modèle doit-il retrouver ?",
            ),
        ],
    ),
    exercises.variable(
        "taux_fp",
        taux_fp,
        wrong=[
            (100 * taux_fp, POURCENTAGE),
            (
                fp / (fp + vp),
                "Dans `taux_fp`, vous avez divisé par le nombre d'alertes. Quels clients peuvent être signalés à tort ?",
            ),
            (
                fp / len(y),
                "Dans `taux_fp`, vous avez divisé par le nombre total de clients. Lesquels peuvent être signalés à tort ?",
            ),
            (
                1 - taux_fp,
                "`taux_fp` contient la spécificité, c'est-à-dire le taux de vrais négatifs.",
            ),
        ],
    ),
    words="Quelle serait l'exactitude d'une règle qui ne signalerait personne ? Le modèle fait-il nettement mieux ?",
)

# %% [markdown] tags=["exercise"]
# Un taux global peut cacher des écarts entre groupes. Gardez les mêmes décisions, et calculez le rappel et le taux de faux
# positifs parmi les seuls étudiants.
#
# ??? tip "Indice"
#     Avec `etudiant = clients["student"] == 1`, passez `y[etudiant]` et `decision[etudiant]` à `confusion_matrix`.
#
# ??? success "Solution"
#     Chez les étudiants, le rappel vaut ${{ groupe.tp }}/{{ groupe.tp + groupe.fn }} = {{ groupe.recall:.1% }}$, et le
#     taux de faux positifs ${{ groupe.fp }}/{{ groupe.fp + groupe.tn }} = {{ groupe.false_positive_rate:.1% }}$, contre
#     {{ autres.false_positive_rate:.1% }} chez les autres clients. Avec si peu de fausses alertes, l'écart
#     pourrait tenir au hasard, mais on le retrouve sur toute la clientèle : {{ tfp_etudiants:.1% }} contre
#     {{ tfp_autres:.1% }}. Un étudiant bon payeur est donc plus souvent signalé à tort,
#     malgré le coefficient négatif : son solde est en moyenne plus élevé.

# %% tags=["hide-code"]
soldes = clients[y == 0].groupby("student")["balance"].mean()
assert soldes[1] > soldes[0] and abs(matrice.precision - rappel) < 0.01
TOUS = "C'est la valeur pour tous les clients. Ne gardez que les étudiants."
exercises.numeric(
    "taux-des-etudiants",
    exercises.step(
        "Rappel",
        groupe.recall,
        digits=1,
        percent=True,
        wrong=[
            (rappel, TOUS),
            (
                groupe.precision,
                "C'est la précision. Divisez par le nombre d'étudiants qui ont fait défaut.",
            ),
        ],
    ),
    exercises.step(
        "Taux de faux positifs",
        groupe.false_positive_rate,
        digits=1,
        percent=True,
        wrong=[
            (taux_fp, TOUS),
            (
                1 - groupe.precision,
                "Vous avez divisé par le nombre d'alertes. Divisez par celui des étudiants bons payeurs.",
            ),
            (
                groupe.false_negative_rate,
                "C'est le taux de faux négatifs, la part des défauts manqués.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 5. Regarder les probabilités
#
# Séparez les valeurs de `risque` selon la classe réelle : `risque_bons` pour les bons payeurs, `risque_defauts`
# pour les clients en défaut. Importez `matplotlib.pyplot` sous le nom `plt`, et superposez leurs histogrammes
# avec `plt.hist`, en donnant aux deux les mêmes `bins`. Marquez le seuil de 0,5 avec `plt.axvline`, ajoutez un
# titre, le nom des axes et une légende, puis terminez par `plt.show()`.

# %% tags=["answer"]
# Créez risque_bons et risque_defauts, puis tracez
# l'histogramme des probabilités, par classe réelle.
import matplotlib.pyplot as plt

risque_bons = np.asarray(risque)[y == 0]
risque_defauts = np.asarray(risque)[y == 1]

bornes = np.linspace(0, 1, 21)
plt.hist(risque_bons, bins=bornes, alpha=0.6, label="Bon payeur")
plt.hist(risque_defauts, bins=bornes, alpha=0.6, label="Défaut")
plt.axvline(0.5, color="black", linestyle="--", label="Seuil")
plt.title("Probabilités prédites, par classe réelle")
plt.xlabel("Probabilité de défaut")
plt.ylabel("Nombre de clients")
plt.legend()
plt.show()

# %% tags=["hide"]
extremes = (risque < 0.1) | (risque > 0.9)
erreurs_sures = int(np.sum(extremes & (decision != y)))
erreurs_prevues = np.minimum(risque, 1 - risque)[extremes].sum()
assert (np.sum(risque_defauts < 0.5), np.sum(risque_bons >= 0.5)) == (fn, fp)
assert risque_defauts.min() < risque_bons.max()
assert extremes.mean() > 0.5 and erreurs_sures > 0
assert abs(erreurs_sures - erreurs_prevues) < np.sqrt(erreurs_prevues)

# %% [markdown] tags=["answer"]
# Le trait coupe chaque histogramme en deux. Dans celui des défauts, les vrais positifs sont à droite et les
# défauts manqués à gauche ; dans celui des bons payeurs, les vrais négatifs sont à gauche et les fausses alertes
# à droite.
#
# Les erreurs ne sont pas toutes près du seuil. Le modèle est souvent catégorique :
# {{ extremes.mean():.0% }} des clients
# reçoivent une probabilité inférieure à 0,1 ou supérieure à 0,9. Il se trompe pourtant sur
# {{ erreurs_sures }} d'entre eux. Ce n'est pas un excès d'assurance : ses propres probabilités laissaient
# attendre environ {{ erreurs_prevues:.0f }} erreurs parmi ces clients.
# Les deux histogrammes se chevauchent, et aucun seuil ne supprimerait toutes
# les erreurs.

# %% tags=["hide-code"]
PREDITE = "Vous avez séparé les clients selon la décision du modèle. On demande leur classe réelle."
exercises.task(
    "histogramme",
    *(
        exercises.variable(
            nom,
            valeurs,
            read=f"np.sort(np.ravel({nom}))",
            wrong=[
                (risque[decision == classe], PREDITE),
                (
                    risque[y != classe],
                    f"`{nom}` contient les clients de l'autre classe. `y` vaut 1 pour un défaut.",
                ),
                (
                    decision[y == classe],
                    f"`{nom}` contient des décisions. Prenez les valeurs de `risque`.",
                ),
            ],
        )
        for nom, valeurs, classe in [
            ("risque_bons", risque_bons, 0),
            ("risque_defauts", risque_defauts, 1),
        ]
    ),
    words="Où se trouvent, sur la figure, les quatre cases de la matrice ? Les erreurs sont-elles toutes près du seuil ?",
)

# %% [markdown]
# ## 6. Tracer la courbe ROC, et comparer
#
# Avec les mêmes réglages, et sans écraser `modele`, ajustez deux modèles plus simples : l'un avec le revenu
# seul, l'autre avec le revenu et le solde. Rangez les probabilités de défaut des trois modèles dans un
# dictionnaire `risques`, avec pour clés des noms de votre choix, et leurs trois AUC dans un dictionnaire `aires`.
#
# Le module `sklearn.metrics` fournit `roc_auc_score`, ainsi que `RocCurveDisplay.from_predictions`, qui trace une
# courbe ROC. Pour réunir les trois courbes sur une figure, créez `fig, ax = plt.subplots()`, et passez `ax=ax` à
# chaque appel. Ajoutez un titre, et nommez les axes en français.

# %% tags=["answer"]
# Créez risques et aires, affichez les trois AUC et tracez les courbes ROC.
import matplotlib.pyplot as plt
from sklearn.base import clone
from sklearn.metrics import RocCurveDisplay, roc_auc_score

variables = {
    "Complet": ["income", "balance", "student"],
    "Sans student": ["income", "balance"],
    "Revenu seul": ["income"],
}
risques, aires = {}, {}
for nom, colonnes in variables.items():
    ajuste = clone(modele).fit(clients[colonnes], y)
    risques[nom] = ajuste.predict_proba(clients[colonnes])[:, 1]
    aires[nom] = roc_auc_score(y, risques[nom])
    print(f"{nom:12} AUC {aires[nom]:.4f}")

fig, ax = plt.subplots()
for nom in risques:
    RocCurveDisplay.from_predictions(y, risques[nom], name=nom, ax=ax)
ax.plot([0, 1], [0, 1], color="gray", linestyle="--", label="Hasard")
ax.set_title("Courbes ROC, sur les lignes d'ajustement")
ax.set_xlabel("Taux de faux positifs")
ax.set_ylabel("Rappel")
ax.legend()
plt.show()

# %% tags=["hide"]
auc, auc_sans, auc_revenu = (metrics.auc(y, p) for p in risques.values())
assert np.allclose(list(aires.values()), [auc, auc_sans, auc_revenu])
sans = metrics.confusion(y, risques["Sans student"])
muet = metrics.confusion(y, risques["Revenu seul"])
assert 0 < auc - auc_sans < 0.001 and abs(auc_revenu - 0.5) < 0.05
assert muet.tp + muet.fp == 0 and 0 < sans.fp + sans.fn - fp - fn < 10

# %% [markdown] tags=["answer"]
# Dans ce corrigé, `clone` crée un modèle neuf qui a les réglages de `modele`, ce qui évite d'écraser celui de
# l'étape 2.
#
# L'AUC du modèle complet vaut **{{ auc:.4f }}** : si l'on tire au hasard un client en défaut et un bon
# payeur, c'est la probabilité que le premier reçoive le risque le plus élevé. Avec le revenu seul, la courbe
# longe la diagonale, et l'AUC tombe à {{ auc_revenu:.4f }}.
#
# C'est le solde qui fait la différence. Sans `student`, l'AUC vaut déjà {{ auc_sans:.4f }}, et les deux
# courbes se confondent presque. Au seuil de 0,5, ajouter cette variable fait passer le nombre d'erreurs de
# {{ sans.fp + sans.fn }} à {{ fp + fn }}. Ce petit gain est mesuré sur les lignes d'ajustement : l'étape
# suivante compare les modèles sur des clients qu'ils n'ont pas vus.


# %% tags=["hide-code"]
def chacun(calcul):
    return {nom: calcul(p) for nom, p in risques.items()}


def probabilites(colonnes, **autres):
    ajuste = regression(**autres).fit(clients[colonnes], y)
    return ajuste.predict_proba(clients[colonnes])[:, 1]


PENALITE = "Des modèles de `risques` ont gardé la pénalité par défaut. Reprenez les réglages de l'étape 2."
penalises = {nom: probabilites(c, C=1) for nom, c in variables.items()}
exercises.task(
    "courbes-roc",
    # Keys and their order are the reader's. The three models share their mean, but not their spread.
    exercises.variable(
        "risques",
        risques,
        read="sorted([np.std(p), np.mean(p)] for p in map(np.asarray, dict(risques).values()))",
        tolerance=5e-4,
        wrong=[
            (chacun(lambda p: 1 - p), CLASSE_0),
            (chacun(lambda p: np.column_stack([1 - p, p])), DEUX_COLONNES),
            (chacun(lambda p: p >= 0.5), DECISIONS),
            (penalises, PENALITE),
            (penalises | {"Complet": risque}, PENALITE),
            (
                {nom: p for nom, p in risques.items() if nom != "Complet"},
                "Il manque le modèle complet, celui de l'étape 2.",
            ),
        ],
    ),
    exercises.variable(
        "aires",
        aires,
        read="sorted(dict(aires).values())",
        wrong=[
            (
                chacun(lambda p: metrics.auc(y, (p >= 0.5) * 1.0)),
                "Vous avez passé des décisions à `roc_auc_score`. Une courbe ROC parcourt tous les seuils : il lui faut les probabilités.",
            ),
            (
                chacun(lambda p: metrics.confusion(y, p).accuracy),
                "Ce sont les exactitudes, que renvoie la méthode `score`. On demande les AUC.",
            ),
        ],
    ),
    words="Comparez les trois courbes et leurs AUC. Quelle variable fait la différence ?",
)

# %% [markdown] tags=["exercise"]
# Reprenez le modèle qui n'utilise que le revenu, et calculez ses mesures au seuil de 0,5. Si l'une d'elles
# n'est pas définie, écrivez « non défini ».
#
# ??? tip "Indice"
#     Commencez par regarder la plus grande probabilité que ce modèle annonce.
#
# ??? success "Solution"
#     Sa plus grande probabilité est {{ risques["Revenu seul"].max():.2f }} : il ne signale personne. Son rappel est nul, et
#     sa précision, 0/0, n'est pas définie. Son exactitude, {{ muet.accuracy:.1% }}, est simplement la part des bons payeurs.

# %% tags=["hide-code"]
exercises.numeric(
    "revenu-seul",
    exercises.step(
        "Exactitude",
        muet.accuracy,
        digits=1,
        percent=True,
        wrong=[
            (
                auc_revenu,
                "C'est l'AUC. L'exactitude est la part des décisions justes.",
            ),
            (y.mean(), "C'est la part des décisions fausses."),
        ],
    ),
    exercises.step(
        "Rappel",
        muet.recall,
        digits=1,
        percent=True,
        wrong=[
            (
                np.nan,
                "Le dénominateur du rappel est le nombre de défauts, qui n'est pas nul.",
            ),
            (
                muet.specificity,
                "C'est la spécificité, c'est-à-dire le rappel de la classe 0.",
            ),
        ],
    ),
    exercises.step(
        "Précision",
        muet.precision,
        digits=1,
        percent=True,
        wrong=[
            (
                0,
                "C'est ce que scikit-learn affiche, avec un avertissement. Que vaut le dénominateur VP + FP ?",
            ),
            (
                muet.accuracy,
                "C'est l'exactitude. La précision ne porte que sur les clients signalés.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 7. Juger sur des lignes mises de côté
#
# Sur ses lignes d'ajustement, un modèle qui a plus de variables part avec un avantage. Pour comparer équitablement,
# découpez les clients en cinq plis, et jugez chaque pli avec un modèle ajusté sur les quatre autres : c'est la validation
# croisée.
#
# Les deux outils nécessaires sont dans `sklearn.model_selection`. Créez d'abord
# `plis = StratifiedKFold(5, shuffle=True, random_state=0)`, qui mélange les clients et garde la même
# proportion de défauts dans chaque pli. Puis, si `colonnes` est la liste des variables d'un modèle,
# `cross_val_score(modele, clients[colonnes], y, cv=plis, scoring="roc_auc")` renvoie ses cinq AUC. Réunissez
# celles des trois modèles de l'étape 6 dans un tableau pandas `auc_plis` : une ligne par pli, dans l'ordre, et
# une colonne par modèle, nommée à votre guise.

# %% tags=["answer"]
# Créez plis, puis auc_plis : une ligne par pli, une colonne par modèle.
from sklearn.model_selection import StratifiedKFold, cross_val_score

variables = {
    "Complet": ["income", "balance", "student"],
    "Sans student": ["income", "balance"],
    "Revenu seul": ["income"],
}
plis = StratifiedKFold(5, shuffle=True, random_state=0)
auc_plis = pd.DataFrame()
for nom, colonnes in variables.items():
    auc_plis[nom] = cross_val_score(
        modele, clients[colonnes], y, cv=plis, scoring="roc_auc"
    )
print(auc_plis.round(4))

# %% tags=["hide"]
gains = auc_plis["Complet"] - auc_plis["Sans student"]
assert gains.min() < 0 < gains.max() and abs(gains.mean()) < 0.001
assert 0 < auc_plis["Complet"].mean() - auc < 0.005

# %% [markdown] tags=["answer"]
# L'AUC moyenne du modèle complet, {{ auc_plis["Complet"].mean():.4f }}, est très proche de celle de l'étape
# 6, et la dépasse même un peu. Avec si peu de coefficients, les lignes d'ajustement flattent à peine le
# modèle, et le hasard du découpage suffit à masquer cet avantage.
#
# Comparons les deux premières colonnes pli par pli, puisqu'elles portent sur les mêmes clients. L'écart dû à
# `student` va de {{ gains.min():+.4f }} à {{ gains.max():+.4f }}, pour une moyenne de
# {{ gains.mean():+.4f }}. Il est minuscule, et change de signe selon le pli : le modèle complet gagne
# {{ (gains > 0).sum() }} fois sur {{ len(gains) }}, ce qui ne permet pas de départager les deux modèles.

# %% tags=["hide-code"]
from sklearn.model_selection import KFold


def par_pli(juge=modele, cv=plis, scoring="roc_auc"):
    return pd.DataFrame(
        {
            nom: cross_val_score(juge, clients[c], y, cv=cv, scoring=scoring)
            for nom, c in variables.items()
        }
    )


exercises.task(
    "validation-croisee",
    exercises.variable(
        "plis",
        plis,
        read="[type(plis).__name__, plis.n_splits, plis.shuffle, plis.random_state]",
        wrong=[
            (
                StratifiedKFold(5),
                "`plis` ne mélange pas les clients : il manque `shuffle` et `random_state`.",
            ),
            (
                StratifiedKFold(5, shuffle=True),
                "Sans `random_state`, le découpage change à chaque appel, et les modèles ne sont pas jugés sur les mêmes plis.",
            ),
            (
                KFold(5, shuffle=True, random_state=0),
                "`KFold` ne garde pas la même proportion de défauts dans chaque pli.",
            ),
        ],
    ),
    exercises.variable(
        "auc_plis",
        auc_plis,
        read="np.sort(np.asarray(auc_plis), axis=1)",
        wrong=[
            (
                par_pli(scoring=None),
                "Ce sont des exactitudes : sans `scoring`, `cross_val_score` ne calcule pas l'AUC.",
            ),
            (
                par_pli(cv=5),
                "Ce ne sont pas vos plis : passez `plis` à `cross_val_score`.",
            ),
            (
                auc_plis.T,
                "Le tableau est transposé : il faut une ligne par pli.",
            ),
            (
                auc_plis[["Complet"] * 3],
                "Les trois colonnes sont identiques. Donnez à chaque modèle ses propres variables, et non `X` tout entier.",
            ),
        ],
    ),
    words="Le modèle complet gagne-t-il dans chaque pli ? Que pensez-vous de son écart avec le modèle sans `student` ?",
)

# %% [markdown]
# ## 8. Mesurer l'incertitude du coefficient
#
# scikit-learn ne fournit pas d'intervalles de confiance. Importez `statsmodels.formula.api` sous le nom
# `smf`, réajustez le modèle complet avec `smf.logit`, et rangez ce que renvoie `fit` dans `resultat`. Vérifiez
# que vous retrouvez `beta`.
#
# Calculez ensuite `rapport`, le rapport de cotes de `student`, puis `bas` et `haut`, les bornes de l'intervalle
# à 95 % de ce rapport, et enfin sa p-valeur, `p_valeur`. Vous aurez besoin de `params`, de `conf_int()` et de
# `pvalues`.

# %% tags=["answer"]
# Créez resultat, puis rapport, bas, haut et p_valeur : le rapport de
# cotes de student, son intervalle de confiance et sa p-valeur.
import statsmodels.formula.api as smf

formule = "default ~ income + balance + student"
resultat = smf.logit(formule, clients).fit(disp=False)
print("Mêmes coefficients :", np.allclose(resultat.params[beta.index], beta))

rapport = np.exp(resultat.params["student"])
bas, haut = np.exp(resultat.conf_int().loc["student"])
p_valeur = resultat.pvalues["student"]
print(f"Rapport de cotes : {rapport:.2f}")
print(f"Intervalle : de {bas:.2f} à {haut:.2f}")
print(f"p-valeur : {p_valeur:.3f}")

# %% tags=["hide"]
assert np.allclose(resultat.params[X.columns], beta)
assert bas < 0.25 and 1 < haut < 1.1
assert 0.05 < resultat.pvalues["student"] < 0.1
sans_revenu = models.fit(X[["balance", "student"]], y).intervals()[-1]
assert np.ptp(sans_revenu) < 0.75 * np.log(haut / bas)
assert X["income"].corr(X["student"]) < -0.7
complet = models.fit(X_tous, y_tous)
bas_tous, haut_tous = np.exp(complet.intervals()[-1])
assert haut_tous < 1

# %% [markdown] tags=["answer"]
# L'intervalle, de {{ bas:.2f }} à {{ haut:.2f }}, contient de justesse la valeur 1, et la p-valeur vaut
# {{ resultat.pvalues["student"]:.3f }}. Au niveau de 5 %, l'échantillon ne permet pas de conclure : il est
# compatible avec une cote quatre fois plus faible chez les étudiants, comme avec une absence d'écart.
# Cette imprécision tient en partie au revenu, si lié au statut que le modèle peine à séparer leurs rôles.
#
# Sur toute la clientèle, où les données sont plus nombreuses, l'intervalle va de {{ bas_tous:.2f }} à
# {{ haut_tous:.2f }}, et exclut 1 : à solde et revenu égaux, les étudiants y sont effectivement moins
# risqués.

# %% tags=["hide-code"]
intervalle = resultat.conf_int().loc["student"]
bornes_fausses = [
    (
        intervalle,
        "C'est une borne de l'intervalle du coefficient. On demande celui du rapport de cotes.",
    ),
    ([haut, bas], "Vous avez échangé `bas` et `haut`."),
    (
        rapport + (intervalle - intervalle.mean()),
        "L'intervalle d'un rapport de cotes n'est pas symétrique. Partez des deux bornes du coefficient.",
    ),
]
exercises.task(
    "incertitude",
    exercises.variable(
        "resultat",
        resultat,
        read="hasattr(resultat, 'params')",
        wrong=[
            (
                resultat.model,
                "`resultat` n'est pas encore un modèle ajusté par statsmodels : gardez ce que renvoie `fit`.",
            )
        ],
    ),
    exercises.variable(
        "resultat",
        resultat,
        read="np.sort(resultat.params)",
        tolerance=1e-3,
        wrong=[
            (
                smf.logit("default ~ student", clients).fit(disp=False),
                "Ce modèle ne contient que `student` : c'est la comparaison brute. Reprenez toutes les variables de l'étape 2.",
            ),
            (
                smf.logit("default ~ balance + student", clients).fit(
                    disp=False
                ),
                "Il manque une variable à la formule : reprenez toutes celles de l'étape 2.",
            ),
            (
                smf.logit(formule + " - 1", clients).fit(disp=False),
                "Ce modèle n'a pas d'ordonnée à l'origine. `smf.logit` l'ajoute d'office, mais pas `sm.Logit`.",
            ),
        ],
    ),
    exercises.variable(
        "rapport",
        rapport,
        wrong=[
            (
                np.log(rapport),
                "`rapport` contient le coefficient, qui est le logarithme du rapport de cotes.",
            ),
            (
                1 / rapport,
                "`rapport` compare les autres clients aux étudiants. On demande l'inverse.",
            ),
            (
                np.exp(resultat.params),
                "`rapport` contient une valeur par coefficient. Ne gardez que celle de `student`.",
            ),
        ],
    ),
    exercises.variable(
        "bas", bas, wrong=[(b, motif) for (b, _), motif in bornes_fausses]
    ),
    exercises.variable(
        "haut", haut, wrong=[(h, motif) for (_, h), motif in bornes_fausses]
    ),
    exercises.variable(
        "p_valeur",
        p_valeur,
        wrong=[
            (
                np.exp(p_valeur),
                "Une p-valeur ne passe pas à l'exponentielle : le test est le même pour le coefficient et pour le rapport de cotes.",
            ),
            (
                resultat.pvalues,
                "`p_valeur` contient une valeur par coefficient. Ne gardez que celle de `student`.",
            ),
        ],
    ),
    words="Au niveau de 5 %, que pouvez-vous dire du risque des étudiants, à solde et revenu égaux ?",
)

# %% [markdown]
# ## 9. Conclure
#
# Il reste à répondre à la banque, qui ne lira pas votre code. Appuyez chaque affirmation sur l'un de vos résultats.

# %% tags=["hide"]
clientele = metrics.confusion(y_tous, risque_tous)
assert round(matrice.precision, 1) == 0.9 and clientele.precision < 0.25

# %% [markdown] tags=["answer"]
# Dans l'ensemble, les étudiants font plus souvent défaut : {{ taux_etudiants:.1% }} contre {{ taux_autres:.1% }}
# dans l'échantillon. Mais ils ont des soldes plus élevés. À solde et revenu égaux, ils semblent plutôt moins
# risqués, sans que l'échantillon suffise à l'établir : l'intervalle du rapport de cotes va de {{ bas:.2f }} à
# {{ haut:.2f }}. Une comparaison brute et un coefficient peuvent donc aller en sens contraire.
#
# Pour ordonner les clients selon leur risque, connaître leur statut n'apporte presque rien de plus : en
# validation croisée, l'AUC moyenne varie de {{ gains.mean():+.4f }}. Une variable peut ainsi avoir un rapport de
# cotes éloigné de 1 sans améliorer sensiblement les prédictions.
#
# !!! warning "Erreur fréquente"
#     Annoncer à la banque les mesures de l'échantillon comme si elles valaient toutes pour sa clientèle. Au même
#     seuil, la précision de ce modèle vaut {{ matrice.precision:.0% }} sur l'échantillon, mais
#     {{ clientele.precision:.0% }} sur la clientèle. Le [TP suivant](tp-desequilibre.md) travaille avec la vraie
#     proportion de défauts.

# %% tags=["hide-code"]
exercises.task(
    "reponse-a-la-banque",
    words="Les étudiants sont-ils de moins bons payeurs ? Connaître leur statut améliore-t-il les prédictions ? Répondez en quelques phrases, sans oublier les limites de l'étude.",
)

# %% [markdown] tags=["exercise"]
# Une collègue relit votre réponse à la banque, et vous fait cinq remarques. Lesquelles sont justes ?
#
# ??? tip "Indice"
#     Distinguez la comparaison brute, la comparaison à solde et revenu égaux, et la qualité des prédictions. Rappelez-vous
#     aussi comment l'échantillon a été formé.
#
# ??? success "Solution"
#     À chaque question son outil : les moyennes par groupe pour la comparaison brute, le coefficient et son intervalle
#     pour la comparaison à solde et revenu égaux, la validation croisée pour les prédictions. En revanche, un test non
#     significatif ne prouve pas l'absence d'écart, et la précision dépend de la proportion de défauts.

# %% tags=["hide-code"]
exercises.choice(
    "conclusion",
    right=[
        (
            "Les moyennes par groupe suffisent à dire lequel fait le plus souvent défaut.",
            "C'est la comparaison brute de l'étape 1. Elle décrit un écart, sans l'expliquer.",
        ),
        (
            "Le coefficient du statut compare des clients de même solde et de même revenu.",
            "Chaque coefficient se lit en gardant fixes les autres variables du modèle.",
        ),
        (
            "L'apport du statut aux prédictions se juge sur des clients mis de côté.",
            "C'est le rôle de l'étape 7, qui compare les modèles avec et sans le statut sur les mêmes plis.",
        ),
    ],
    wrong=[
        (
            "Un rapport de cotes dont l'intervalle contient 1 établit l'absence d'écart.",
            "Ne pas pouvoir conclure ne prouve pas l'absence d'écart : l'intervalle peut aussi contenir des rapports de cotes très éloignés de 1.",
        ),
        (
            "La part d'alertes justifiées sera à peu près la même dans toute la clientèle.",
            "C'est la précision sur l'échantillon, où les défauts sont surreprésentés. Elle sera bien plus basse dans la clientèle.",
        ),
    ],
)

# %% [markdown]
# ## À retenir
#
# - Une comparaison brute et un coefficient répondent à deux questions différentes.
# - Le rapport de cotes d'une variable ne mesure pas ce qu'elle apporte aux prédictions.
# - Un modèle se juge par comparaison avec un modèle plus simple, sur les mêmes lignes mises de côté.

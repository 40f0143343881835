# ---
# givens: [0.5, 0.03, 20 %, 60 %, 95 %]
# ---

# %% [markdown]
# # La régression logistique avec scikit-learn
#
# *Objectif : ajuster un modèle avec scikit-learn, régler sa pénalité et l'évaluer sur des lignes
# qu'il n'a jamais vues. Prérequis : la [vraisemblance](vraisemblance.md), la
# [matrice de confusion](confusion.md) et la [courbe ROC](roc.md).*
#
# Deux collègues ajustent la même régression logistique sur les mêmes clients. L'une se sert de
# statsmodels, l'autre de scikit-learn, et leurs coefficients diffèrent dès le premier chiffre.
# Qui s'est trompé ? Nous répondrons à cette question, puis nous mènerons une étude complète,
# du découpage des données au choix du modèle.
#
# ## Un premier modèle
#
# Reprenons l'échantillon de clients simulés, dont le revenu et le solde sont en milliers de
# dollars. La classe positive est le défaut de paiement. Les modèles de classification de scikit-learn
# s'emploient tous de la même façon : on crée un objet, puis on appelle sa méthode `fit` avec un
# tableau `X` à deux dimensions et les classes `y`.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression

from logitlab import datasets

credit = pd.DataFrame(datasets.columns("default_sample"))
X_credit, defaut = credit[["income", "balance"]], credit["default"]

modele = LogisticRegression().fit(X_credit, defaut)
print("Ordonnée à l'origine :", modele.intercept_.round(2))
print("Coefficients :", modele.coef_.round(3))

# %% [markdown]
# Les résultats de l'ajustement sont rangés dans des attributs dont le nom finit par un tiret bas.
# `intercept_` contient $\beta_0$, ajouté d'office, et `coef_` les autres coefficients, dans l'ordre des
# colonnes : le revenu, puis le solde. Vous ne trouverez ni erreur type ni p-valeur : scikit-learn est fait pour prédire.
#
# Or une prédiction se juge sur des lignes nouvelles. Un modèle peut s'adapter aux hasards de
# celles qui ont servi à l'ajuster, et réussir moins bien ailleurs : c'est le **surapprentissage**
# (*overfitting*). On tire donc au sort un **jeu de test**, ici 20 % des lignes, et l'on ajuste le
# modèle sur le reste, le **jeu d'apprentissage**. `train_test_split` découpe `X` et `y` ensemble,
# et renvoie les quatre morceaux ; sa graine, `random_state`, permet de refaire le même tirage.

# %%
from sklearn.model_selection import train_test_split

X_app, X_test, y_app, y_test = train_test_split(
    X_credit, defaut, test_size=0.2, random_state=42
)
essai = LogisticRegression().fit(X_app, y_app)
print(f"Apprentissage : {essai.score(X_app, y_app):.3f}")
print(f"Test : {essai.score(X_test, y_test):.3f}")

# %% tags=["hide"]
import numpy as np

sur_app, sur_test = essai.score(X_app, y_app), essai.score(X_test, y_test)
erreur_type = np.sqrt(sur_test * (1 - sur_test) / len(y_test))
assert 0 < sur_test - sur_app < 2 * erreur_type

# %% [markdown]
# La méthode `score` donne l'exactitude, au seuil de 0,5 : {{ sur_app:.1% }} sur les lignes d'apprentissage et
# {{ sur_test:.1% }} sur celles de test. Si le test fait mieux, c'est par chance. Mesurée sur
# {{ len(y_test) }} clients seulement, l'exactitude fluctue d'un tirage à l'autre : son erreur type est d'environ
# {{ 100 * erreur_type:.1f }} points de pourcentage. Changez la graine pour le constater. Avec trois paramètres pour {{ len(y_app) }} lignes, ce modèle
# ne risque guère de surapprendre.
#
# ## Pourquoi statsmodels trouve autre chose
#
# Comparons le premier modèle au maximum de vraisemblance, celui que statsmodels a calculé dans la
# leçon sur l'[inférence](inference.md) et que retrouve notre fonction `models.fit`. Ajoutons un troisième
# modèle, `libre`, où nous donnons une valeur énorme à un réglage de scikit-learn nommé `C`.

# %%
import numpy as np

from logitlab import models

maximum = models.fit(X_credit, defaut)
libre = LogisticRegression(C=1e9, solver="newton-cholesky", tol=1e-10)
libre.fit(X_credit, defaut)

colonnes = {
    "Maximum": maximum.parameters,
    "C = 1": np.append(modele.intercept_, modele.coef_),
    "C = 10⁹": np.append(libre.intercept_, libre.coef_),
}
pd.DataFrame(colonnes, index=["β₀", "Revenu", "Solde"]).round(3)

# %% tags=["hide"]
assert modele.C == 1
assert int(maximum.coefficients[1]) != int(modele.coef_[0, 1])
assert np.allclose(libre.coef_[0], maximum.coefficients, atol=1e-5)
assert np.allclose(
    models.fit(X_credit, defaut, penalty=1).coefficients,
    modele.coef_[0],
    atol=1e-4,
)

# %% [markdown]
# Le coefficient du solde vaut {{ maximum.coefficients[1]:.2f }} pour statsmodels et
# {{ modele.coef_[0, 1]:.2f }} pour notre premier modèle. Pourtant, personne ne s'est trompé. Par défaut, scikit-learn ne
# cherche pas le maximum de vraisemblance. Il ajoute à la perte une **pénalité**
# (*penalty*), qui fait payer les grands coefficients, et minimise le critère
#
# $$-\ell + \frac{1}{2C} \sum_{j \geq 1} \beta_j^2,$$
#
# où $\ell$ est la log-vraisemblance. Le terme $-\ell$ est donc la perte logistique totale : la somme des
# pertes des $n$ lignes, et non leur moyenne. La pénalité, faite
# de carrés, est dite **L2** (*ridge*) ; elle épargne $\beta_0$. Attention au sens du réglage : $C$ est au
# dénominateur, donc **plus $C$ est petit, plus la pénalité est forte**. Il vaut 1 par défaut. Un $C$
# énorme efface la pénalité : dans le tableau, la dernière colonne redonne le maximum. Quant aux options
# `solver` (l'algorithme) et `tol` (sa tolérance), elles rendent seulement le calcul plus précis.
#
# ### Vingt patients
#
# Sur un petit jeu de données, la pénalité peut peser bien plus lourd. Une complication touche 2 patients
# sur 10 dans un groupe ($x = 0$), et 6 sur 10 dans l'autre ($x = 1$). Les cotes valent $2/8$ et
# $6/4$ : le rapport de cotes est 6.

# %%
groupe = [[0]] * 10 + [[1]] * 10
complication = [1] * 2 + [0] * 8 + [1] * 6 + [0] * 4

petit = LogisticRegression().fit(groupe, complication)
print(f"Rapport de cotes : {np.exp(petit.coef_[0, 0]):.2f}")
print("Risques :", petit.predict_proba([[0], [1]])[:, 1].round(2))

# %% tags=["hide"]
pente = petit.coef_[0, 0]
p0, p1 = petit.predict_proba([[0], [1]])[:, 1]
grand = models.fit(groupe * 100, complication * 100, penalty=1)
assert np.isclose(models.fit(groupe, complication).coefficients[0], np.log(6))
assert abs(6 - 10 * p1 - pente) < 2e-3 and abs(p0 + p1 - 0.8) < 1e-3
assert 0.2 < p0 < p1 < 0.6

# %% [markdown]
# scikit-learn annonce {{ np.exp(pente):.2f }} au lieu de 6, sans le moindre avertissement. Il a rapproché les
# risques des deux groupes : {{ p0:.0% }} et {{ p1:.0% }}, au lieu de 20 % et 60 %.
#
# Pour comprendre, annulons la dérivée du critère par rapport à $\beta_1$. Celle de $-\ell$ est
# $\sum_i (p_i - y_i)\, x_i$. Seuls y comptent les dix patients pour qui $x = 1$ : ils ont tous le même
# risque prédit $p_1$, et six ont eu la complication. Cette dérivée vaut donc $10\, p_1 - 6$. Celle de la
# pénalité est $\beta_1 / C$. Au minimum, leur somme est nulle :
#
# $$6 - 10\, p_1 = \frac{\beta_1}{C}.$$
#
# Sans pénalité, le membre de droite est nul, et le modèle reproduit les 6 complications observées.
# Avec $C = 1$, il n'en prévoit que {{ 10 * p1:.2f }}. Il en manque {{ 6 - 10 * p1:.2f }} : c'est la valeur de
# $\beta_1$, dont l'exponentielle est le rapport de cotes annoncé. Avec cent fois plus de patients, la perte totale pèserait cent
# fois plus face à la même pénalité, et le rapport de cotes remonterait à
# {{ np.exp(grand.coefficients[0]):.2f }}.
#
# La pénalité tire donc les coefficients vers zéro, mais elle les rend moins sensibles au hasard de
# l'échantillon. On y gagne souvent pour prédire. Pour publier un rapport de cotes et son intervalle de
# confiance, prenez statsmodels.

# %% [markdown] tags=["exercise"]
# Vous réajustez `LogisticRegression()` sur l'échantillon de clients, avec le revenu et le solde en
# dollars et non plus en milliers de dollars. Que deviennent les probabilités prédites ?
#
# ??? tip "Indice"
#     Pour garder le même score $z$, que doit devenir le coefficient du solde ? Et son carré ?
#
# ??? success "Solution"
#     Des valeurs mille fois plus grandes demandent des coefficients mille fois plus petits, dont le
#     carré est divisé par un million : la pénalité ne pèse presque plus rien, et l'on retrouve
#     pratiquement le maximum de vraisemblance. Un modèle pénalisé
#     dépend donc des unités, et c'est pourquoi on standardise ses variables.

# %% tags=["hide-code"]
from logitlab import exercises

dollars = 1000 * X_credit
en_dollars = LogisticRegression().fit(dollars, defaut).predict_proba(dollars)
assert np.allclose(en_dollars[:, 1], maximum.probability(X_credit), atol=1e-3)
bouge = en_dollars - modele.predict_proba(X_credit)
assert 0.01 < np.abs(bouge).max() < 0.1
exercises.choice(
    "unites",
    right=[
        (
            "Elles changent un peu, car la pénalité ne pèse presque plus rien.",
            "Les coefficients deviennent minuscules, et la pénalité avec eux : on retrouve presque les probabilités du maximum de vraisemblance.",
        )
    ],
    wrong=[
        (
            "Elles ne changent pas, car l'unité est une simple convention.",
            "C'est vrai du maximum de vraisemblance. La pénalité, elle, dépend de la taille des coefficients, donc de l'unité.",
        ),
        (
            "Elles se resserrent, car la pénalité devient bien plus lourde.",
            "La pénalité porte sur les coefficients, pas sur les valeurs. Or de grandes valeurs demandent de petits coefficients.",
        ),
        (
            "Elles valent presque toutes 0 ou 1, car les scores explosent.",
            "Ce serait le cas avec les anciens coefficients. Mais le modèle est réajusté, et ils s'adaptent à l'unité.",
        ),
    ],
)

# %% [markdown]
# ## Une étude complète : reconnaître une tumeur
#
# Passons à des données réelles, fournies avec scikit-learn. Chaque ligne décrit une tumeur du sein
# par des mesures de ses noyaux cellulaires : rayon, texture, concavité… Est-elle bénigne ou
# maligne ? Avant tout calcul, regardons ce que les étiquettes veulent dire, et mettons le jeu de
# test de côté.

# %%
from sklearn.datasets import load_breast_cancer

cancer = load_breast_cancer(as_frame=True)
X, y = cancer.data, cancer.target
for code, nom in enumerate(cancer.target_names):
    print(f"{code} = {nom} : {(y == code).sum()} tumeurs")

X_app, X_test, y_app, y_test = train_test_split(
    X, y, test_size=0.2, random_state=42
)

# %% tags=["hide"]
from logitlab.errors import SeparationError

try:
    models.fit(X_app, y_app)
except SeparationError:
    pass
else:
    raise AssertionError("The training rows should be separable.")
assert list(cancer.target_names) == ["malignant", "benign"]
assert X_app.std().max() > 1e5 * X_app.std().min()

# %% [markdown]
# Retenez ce codage : **1 désigne une tumeur bénigne**. Pour scikit-learn, la classe positive est donc
# « bénigne », et non « maligne ».
#
# Nous disposons de {{ X.shape[1] }} variables, de {{ len(y_app) }} lignes d'apprentissage et de
# {{ len(y_test) }} lignes de test. Avec tant de variables, un hyperplan sépare sans erreur les deux
# classes du jeu d'apprentissage. Comme toujours en cas de [séparation](vraisemblance.md), la
# vraisemblance n'a pas de maximum. Cette fois, la pénalité est indispensable : elle empêche les
# coefficients de grandir sans fin.
#
# ### Découper, puis standardiser
#
# Les écarts types des colonnes vont de {{ X_app.std().min():.3f }} à {{ X_app.std().max():.0f }}. Or
# l'effet de la pénalité dépend des unités. Pour mettre les colonnes à égalité, on les **standardise** : on
# retranche à chacune sa moyenne, puis on la divise par son écart type. `StandardScaler` apprend ces deux nombres avec `fit` et les applique
# avec `transform` ; `fit_transform` enchaîne les deux.

# %%
from sklearn.preprocessing import StandardScaler

echelle = StandardScaler()
Z_app = echelle.fit_transform(X_app)  # apprend, puis applique
Z_test = echelle.transform(X_test)  # applique seulement

print(f"Écart type, apprentissage : {Z_app[:, 0].std():.3f}")
print(f"Écart type, test : {Z_test[:, 0].std():.3f}")

# %% [markdown]
# Sur le test, l'écart type de la première colonne ne vaut pas exactement 1, et c'est normal. Ces
# lignes tiennent le rôle des futures patientes, qui arriveront une par une : on leur applique la
# transformation apprise, sans rien recalculer.
#
# !!! warning "Erreur fréquente"
#     Standardiser tout le tableau, puis le découper. Les lignes de test entrent alors dans le calcul
#     des moyennes et des écarts types : c'est une **fuite de données** (*data leakage*). Pour une simple
#     standardisation, l'effet est en général minime. Mais la même faute, commise en sélectionnant des
#     variables ou en [rééchantillonnant](smote.md), peut faire passer du bruit pour un bon modèle.
#     Découpez d'abord.

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui standardise les lignes de test comme le fait la cellule précédente. Ses deux
# arguments sont des tableaux NumPy, avec une colonne par variable ; aucune n'est constante dans `X_app`.
# Comme `StandardScaler`, calculez l'écart type en divisant par $n$, et non par $n - 1$.
#
# ??? tip "Indice"
#     `tableau.mean(axis=0)` donne la moyenne de chaque colonne, et `tableau.std(axis=0)` son écart type.
#
# ??? success "Solution"
#     Les moyennes et les écarts types viennent des seules lignes d'apprentissage.


# %% tags=["hide-code"]
def standardiser_test(X_app, X_test):
    """Les lignes de test, mises à l'échelle sans fuite de données."""
    return (X_test - X_app.mean(axis=0)) / X_app.std(axis=0)


def sur_le_test(X_app, X_test):
    return (X_test - X_test.mean(axis=0)) / X_test.std(axis=0)


def sur_tout(X_app, X_test):
    tout = np.vstack([X_app, X_test])
    return (X_test - tout.mean(axis=0)) / tout.std(axis=0)


def sans_axe(X_app, X_test):
    return (X_test - X_app.mean()) / X_app.std()


def avec_n_moins_un(X_app, X_test):
    return (X_test - X_app.mean(axis=0)) / X_app.std(axis=0, ddof=1)


def ecart_absolu(X_app, X_test):
    moyennes = X_app.mean(axis=0)
    return (X_test - moyennes) / np.abs(X_app - moyennes).mean(axis=0)


def autre_essai(hasard):
    n_app, n_test = hasard.integers(4, 9), hasard.integers(2, 5)
    X = hasard.normal(
        10, 5, size=(n_app + n_test, hasard.integers(1, 5))
    ).round(1)
    return X[:n_app], X[n_app:]


assert np.allclose(standardiser_test(X_app.values, X_test.values), Z_test)
exercises.code(
    "standardiser",
    standardiser_test,
    inputs=[
        (np.array([[1.0, 10], [3, 30]]), np.array([[2.0, 50], [5, 0]])),
        (np.array([[0.0], [0], [0], [0], [5]]), np.array([[1.0], [6], [8]])),
    ],
    draw=autre_essai,
    wrong=[
        (
            sur_le_test,
            "Vous avez refait `fit` sur le test : ses lignes ne sont plus à l'échelle que le modèle a apprise.",
        ),
        (
            sur_tout,
            "Vous avez standardisé avant de découper : les lignes de test ne doivent pas entrer dans les moyennes.",
        ),
        (sans_axe, "Vous mélangez toutes les colonnes. Ajoutez `axis=0`."),
        (
            avec_n_moins_un,
            "`StandardScaler` divise la somme des carrés par $n$, et non par $n - 1$ : il faut `ddof=0`, alors que pandas prend `ddof=1` par défaut.",
        ),
        (
            ecart_absolu,
            "Vous divisez par la moyenne des écarts absolus. L'écart type est la racine carrée de la moyenne des carrés des écarts.",
        ),
    ],
)

# %% [markdown]
# ### Enchaîner les étapes, puis prédire
#
# Un **pipeline** réunit la standardisation et le modèle en un seul objet. Son `fit` ajuste les deux
# étapes sur les lignes qu'il reçoit ; au moment de prédire, il ne fait que les appliquer. On lui donne
# donc toujours les données brutes.

# %%
from sklearn.pipeline import make_pipeline

chaine = make_pipeline(StandardScaler(), LogisticRegression())
chaine.fit(X_app, y_app)

probabilites = chaine.predict_proba(X_test)
decision = chaine.predict(X_test)
print("Classes :", chaine.classes_)
print(probabilites[:4].round(2))
print("Décisions :", decision[:4])

# %% tags=["hide"]
assert np.array_equal(decision, probabilites[:, 1] > 0.5)
assert decision[0] == 1
assert (
    set(probabilites[1:4].round(2).flat) == {0, 1} and probabilites[:4].all()
)

# %% [markdown]
# `predict_proba` renvoie une ligne par tumeur et une colonne par classe, dans l'ordre de `classes_`.
# La première tumeur est ainsi bénigne avec une probabilité estimée à {{ probabilites[0, 1]:.2f }} ; les 0 et
# les 1 des lignes suivantes sont des arrondis. `predict` répond 1 quand la seconde colonne dépasse strictement 0,5. Pour appliquer votre propre
# [seuil](seuil.md) `s`, écrivez `probabilites[:, 1] >= s`.
#
# ### Évaluer, et vérifier à la main
#
# Les fonctions du module `metrics` reçoivent d'abord la vérité, puis la prédiction.

# %%
from sklearn import metrics

from logitlab import tables

matrice = metrics.confusion_matrix(y_test, decision)
noms = ["Maligne (0)", "Bénigne (1)"]
tables.matrix(matrice, noms, caption="Matrice de confusion du jeu de test")

# %% [markdown]
# Le modèle se trompe sur {{ (decision != y_test).sum() }} tumeurs. Les mesures habituelles s'obtiennent
# chacune en un appel. L'AUC et la précision moyenne parcourent tous les seuils : il leur faut les
# probabilités, alors que les autres attendent les décisions.

# %%
p = probabilites[:, 1]
mesures = {
    "Exactitude": metrics.accuracy_score(y_test, decision),
    "Précision": metrics.precision_score(y_test, decision),
    "Rappel": metrics.recall_score(y_test, decision),
    "F1": metrics.f1_score(y_test, decision),
    "AUC": metrics.roc_auc_score(y_test, p),
    "Précision moyenne": metrics.average_precision_score(y_test, p),
}
tables.table(
    ["Mesure", "Valeur"],
    mesures.items(),
    formats=".4f",
    caption="Sur le test, la classe positive étant « bénigne »",
)

# %% tags=["hide"]
from scipy.stats import binomtest

(vn, fp), (fn, vp) = matrice
exactitude, precision = (vp + vn) / len(y_test), vp / (vp + fp)
rappel, f1 = vp / (vp + fn), 2 * vp / (2 * vp + fp + fn)
assert np.allclose(
    [exactitude, precision, rappel, f1], list(mesures.values())[:4]
)
rappel_malignes = metrics.recall_score(y_test, decision, pos_label=0)
bas, haut = binomtest(int(vn), int(vn + fp)).proportion_ci(method="wilson")
assert rappel_malignes == vn / (vn + fp) < rappel

# %% [markdown]
# La matrice donne VN = {{ vn }}, FP = {{ fp }}, FN = {{ fn }} et VP = {{ vp }}. Refaire les calculs
# prend une minute, et garantit que l'on sait de quelle classe on parle :
#
# $$\begin{aligned}
# \text{exactitude} &= \frac{{{ vp }} + {{ vn }}}{{{ len(y_test) }}} = {{ exactitude:.4f }} \\[6pt]
# \text{précision} &= \frac{{{ vp }}}{{{ vp }} + {{ fp }}} = {{ precision:.4f }} \\[6pt]
# \text{rappel} &= \frac{{{ vp }}}{{{ vp }} + {{ fn }}} = {{ rappel:.4f }} \\[6pt]
# F_1 &= \frac{2 \times {{ vp }}}{2 \times {{ vp }} + {{ fp }} + {{ fn }}} = {{ f1:.4f }}
# \end{aligned}$$

# %% [markdown] tags=["exercise"]
# Une cancérologue vous pose deux questions sur ce jeu de test. Quelle part des cancers le modèle
# détecte-t-il ? Et quand il annonce un cancer, dans quelle proportion a-t-il raison ?
#
# ??? tip "Indice"
#     Un cancer est une tumeur maligne. Cherchez sa ligne, puis sa colonne, dans la matrice.
#
# ??? success "Solution"
#     Le modèle détecte {{ vn }} des {{ vn + fp }} tumeurs malignes, soit {{ rappel_malignes:.1% }}. Il
#     annonce {{ vn + fn }} cancers, dont {{ vn }} à raison, soit {{ vn / (vn + fn):.1% }}. Aucun de ces
#     deux nombres ne figure dans le tableau des mesures.

# %% tags=["hide-code"]
annonces_justes = vn / (vn + fn)
exercises.numeric(
    "cancers-detectes",
    exercises.step(
        "Cancers détectés",
        rappel_malignes,
        digits=1,
        percent=True,
        wrong=[
            (
                rappel,
                "C'est le rappel de la classe 1, donc la part des tumeurs bénignes reconnues.",
            ),
            (
                annonces_justes,
                "Vous avez divisé par les cancers annoncés, et non par les cancers réels.",
            ),
            (
                exactitude,
                "C'est l'exactitude, qui porte sur toutes les tumeurs.",
            ),
        ],
    ),
    exercises.step(
        "Annonces justes",
        annonces_justes,
        digits=1,
        percent=True,
        wrong=[
            (
                precision,
                "C'est la précision de la classe 1, celle des tumeurs bénignes.",
            ),
            (
                rappel_malignes,
                "Vous avez divisé par les cancers réels, et non par les cancers annoncés.",
            ),
        ],
    ),
)

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Lire le rappel de {{ rappel:.4f }} comme la part des cancers détectés. C'est celle des tumeurs
#     bénignes reconnues, et nos {{ fp }} « faux positifs » sont des cancers manqués. Le rappel qui
#     compte s'obtient avec l'option `pos_label=0` de `recall_score` : il vaut
#     {{ rappel_malignes:.4f }}. Il ne repose d'ailleurs que sur {{ vn + fp }} tumeurs, et son intervalle
#     de confiance à 95 %, calculé par la méthode de Wilson pour une proportion, va de {{ bas:.0% }} à {{ haut:.0% }}.
#
# ## Moins dépendre du hasard
#
# Le nombre de cancers dans le test dépend lui-même du tirage. Avec `stratify=y`, le découpage est
# **stratifié** : le tirage se fait dans chaque classe, dont il conserve la proportion. Comptons les
# tumeurs malignes du test pour quelques graines.


# %%
def malignes(graine, stratify):
    _, test = train_test_split(
        y, test_size=0.2, stratify=stratify, random_state=graine
    )
    return int((test == 0).sum())


print("Simple :", [malignes(graine, None) for graine in range(5)])
print("Stratifié :", [malignes(graine, y) for graine in range(5)])

# %% tags=["hide"]
assert len({malignes(graine, y) for graine in range(5)}) == 1
assert len({malignes(graine, None) for graine in range(5)}) > 1

# %% [markdown]
# Une fois le tirage stratifié, l'effectif ne bouge plus. Prenez cette habitude, surtout quand une classe
# est rare. Nous gardons pourtant notre découpage, car le hasard y a respecté les proportions :
# {{ (y_test == 0).mean():.0% }} de tumeurs malignes dans le test, contre {{ (y == 0).mean():.0% }} dans l'ensemble.
#
# Même stratifié, un seul découpage peut tomber sur des cas faciles ou difficiles. La **validation croisée** en essaie plusieurs : elle partage le jeu
# d'apprentissage en cinq **plis** (*folds*), ajuste le modèle sur quatre d'entre eux, le mesure sur le
# cinquième, et recommence pour chaque pli. `StratifiedKFold` tire des plis stratifiés, et
# `cross_val_score` renvoie les cinq mesures. Comme nous lui confions le pipeline entier, la
# standardisation est réapprise à chaque tour, sans fuite.

# %%
from sklearn.model_selection import StratifiedKFold, cross_val_score

plis = StratifiedKFold(n_splits=5, shuffle=True, random_state=0)
scores = cross_val_score(chaine, X_app, y_app, cv=plis)
print(scores.round(3))
print(f"Moyenne : {scores.mean():.3f}")

# %% tags=["hide"]
assert abs(y_test.mean() - y.mean()) < 0.01
assert chaine.score(X_app, y_app) > scores.max()

# %% [markdown]
# L'exactitude va de {{ scores.min():.1% }} à {{ scores.max():.1% }} selon le pli, pour une moyenne de
# {{ scores.mean():.1% }}. Mesurée sur les lignes mêmes qui ont servi à l'ajustement, elle atteindrait
# {{ chaine.score(X_app, y_app):.1% }}, un chiffre trop flatteur. La validation croisée ne touche pas au jeu de
# test : c'est l'outil qu'il nous faut pour comparer des réglages.
#
# ## Régler la pénalité
#
# Il existe une autre pénalité, dite **L1** (*lasso*), qui remplace les carrés par des valeurs absolues :
#
# $$-\ell + \frac{1}{C} \sum_{j \geq 1} |\beta_j|.$$
#
# Essayez les deux pénalités, en faisant varier $C$. Laquelle annule des coefficients ? Et la perte la
# plus basse en apprentissage est-elle aussi la plus basse en validation croisée ?

# %% tags=["hide-code"]
from frenchtext import number
from logitlab import charts
from logitlab.display import marks
from logitlab.explore import choice, explorable, slider
from logitlab.figures import regularisation

GRILLE = [0.01, 0.03, 0.1, 0.3, 1, 3, 10]
SOLVEURS = {
    "L2": {"solver": "newton-cholesky", "tol": 1e-10},
    # liblinear penalises the intercept, unless its column is made large.
    "L1": {
        "solver": "liblinear",
        "l1_ratio": 1,
        "intercept_scaling": 100,
        "tol": 1e-7,
        "max_iter": 1000,
        "random_state": 0,
    },
}
lignes, classes = X_app.to_numpy(), y_app.to_numpy()


def pertes_du_pli(estimateur, app, val):
    Z = models.standardize(lignes, like=lignes[app])
    z = estimateur.fit(Z[app], classes[app]).decision_function(Z)
    chacune = models.row_losses(classes, z)
    return chacune[app].mean(), chacune[val].mean()


coefficients, pertes, courbes, limites = {}, {}, {}, {}
for sorte, options in SOLVEURS.items():
    for C in GRILLE:
        estimateur = LogisticRegression(C=C, **options)
        coefficients[sorte, C] = estimateur.fit(Z_app, classes).coef_[0]
        pertes[sorte, C] = np.mean(
            [
                pertes_du_pli(estimateur, *pli)
                for pli in plis.split(lignes, classes)
            ],
            axis=0,
        )
    courbes[sorte] = regularisation.validation_curve(
        GRILLE, *np.transpose([pertes[sorte, C] for C in GRILLE])
    )
    limites[sorte] = 1.05 * np.abs(coefficients[sorte, GRILLE[-1]]).max()


@explorable(
    sorte=choice("Pénalité", ["L2", "L1"]), C=slider("C", GRILLE, value=1)
)
def vue(sorte, C):
    apprise, validee = pertes[sorte, C]
    return (
        [
            regularisation.coefficient_bars(
                coefficients[sorte, C], limit=limites[sorte]
            ),
            courbes[sorte].add(marks.rule(x=C), charts.spot(C, validee)),
        ],
        f"Coefficients non nuls : **{np.count_nonzero(coefficients[sorte, C])}** sur {X.shape[1]}. "
        f"Perte en apprentissage : {number(apprise, '.3f')} ; en validation : **{number(validee, '.3f')}**.",
    )


vue

# %% tags=["hide"]
for sorte in SOLVEURS:
    apprises, validees = np.transpose([pertes[sorte, C] for C in GRILLE])
    assert np.all(np.diff(apprises) < 0)
    assert validees.min() < 0.7 * min(validees[0], validees[-1])
assert all(coefficients["L2", C].all() for C in GRILLE)
assert not any(coefficients["L1", C].all() for C in GRILLE)

# %% [markdown]
# Quand $C$ grandit, les coefficients prennent de l'ampleur et la perte d'apprentissage ne cesse de baisser. La
# perte de validation, elle, descend puis remonte. Quand $C$ est trop petit, le modèle est trop
# bridé pour suivre les données. Quand $C$ est trop grand, il surapprend : il devient très sûr de lui, y compris quand il se trompe.
#
# Seule L1 met des coefficients exactement à zéro. Pour le comprendre, partez d'un coefficient nul et
# augmentez-le un peu. Avec L2, cela ne coûte presque rien, car le carré d'un petit nombre est minuscule : le
# moindre gain sur la perte suffit. Avec L1, la pénalité monte d'emblée avec la pente $1/C$. Si la perte ne
# baisse pas plus vite, le coefficient reste à zéro.
#
# On demande L1 avec `l1_ratio=1` (avant scikit-learn `1.8`, avec `penalty="l1"`). Il faut aussi un algorithme qui sache la traiter, comme `saga`, et lui
# accorder assez d'itérations (`max_iter`).

# %%
lasso = LogisticRegression(
    C=0.03, l1_ratio=1, solver="saga", max_iter=5000, random_state=0
).fit(Z_app, y_app)

beta = pd.Series(lasso.coef_[0], index=X.columns)
print(beta[beta != 0].round(1).to_string())

# %% tags=["hide"]
assert np.array_equal(beta != 0, coefficients["L1", 0.03] != 0)
assert (beta <= 0).all()
assert "largest values" in " ".join(cancer.DESCR.split())
assert beta["worst radius"] != 0 == beta["worst perimeter"]
correlation = X_app["worst radius"].corr(X_app["worst perimeter"])
assert correlation > 0.98
sans_rayon = X.columns != "worst radius"
relais = LogisticRegression(C=0.03, **SOLVEURS["L1"])
relais.fit(Z_app[:, sans_rayon], y_app)
assert set(X.columns[sans_rayon][relais.coef_[0] != 0]) == (
    set(beta[beta != 0].index) - {"worst radius"} | {"worst perimeter"}
)

# %% [markdown]
# Pour $C = 0,03$, il reste {{ (beta != 0).sum() }} variables. Dans leurs noms, `mean` désigne la moyenne sur les
# noyaux d'une tumeur, et `worst` celle des plus grandes valeurs. Leurs coefficients sont négatifs : plus les
# noyaux sont grands ou irréguliers, moins la tumeur a de chances d'être bénigne. N'en concluez pas que les autres
# mesures sont sans rapport avec la maladie. Le périmètre `worst perimeter` a disparu parce qu'il répète
# le rayon `worst radius` : leur corrélation est de {{ correlation:.2f }}. Retirez le rayon, et le périmètre prend sa place.
#
# Revenons à L2 pour choisir $C$. `GridSearchCV` soumet chaque valeur à la validation croisée, garde la
# meilleure, puis réajuste le pipeline sur tout le jeu d'apprentissage. Dans la grille,
# `logisticregression__C` se lit « le réglage `C` de l'étape `logisticregression` ». Comme scikit-learn cherche toujours le plus grand
# score, on lui donne l'opposé de la perte, `neg_log_loss`.

# %%
from sklearn.model_selection import GridSearchCV

grille = {"logisticregression__C": [0.01, 0.03, 0.1, 0.3, 1, 3, 10]}
recherche = GridSearchCV(chaine, grille, cv=plis, scoring="neg_log_loss")
recherche.fit(X_app, y_app)

print(recherche.best_params_)
print(f"Perte en validation : {-recherche.best_score_:.3f}")
print(f"Perte sur le test : {-recherche.score(X_test, y_test):.3f}")

# %% tags=["hide"]
meilleur_C = recherche.best_params_["logisticregression__C"]
avance = recherche.score(X_test, y_test) - recherche.best_score_
pire = models.row_losses(
    y_test.to_numpy(), recherche.decision_function(X_test)
).max()
assert 0 < avance * len(y_test) < 3 * pire
assert meilleur_C == min(GRILLE, key=lambda C: pertes["L2", C][1]) != 1
assert pertes["L2", 1][1] - pertes["L2", meilleur_C][1] < 0.005

# %% [markdown]
# La recherche retient $C = {{ meilleur_C:.1f }}$, avec une perte de {{ pertes["L2", meilleur_C][1]:.3f }} en
# validation, contre {{ pertes["L2", 1][1]:.3f }} pour la valeur par défaut. Le gain est négligeable : le fond
# de la courbe est plat, et il suffit de trouver le bon ordre de grandeur.
#
# Nous avions déjà regardé le jeu de test, mais il n'a pris aucune
# part à ce choix : il peut encore servir à mesurer le modèle retenu. On y trouve une perte de
# {{ -recherche.score(X_test, y_test):.3f }} (ici, `score` suit l'option `scoring` et ne donne plus l'exactitude). C'est
# mieux qu'en validation, mais sur {{ len(y_test) }} tumeurs, quelques cas difficiles en moins suffisent à expliquer l'écart.

# %% [markdown] tags=["exercise"]
# Quatre étudiants règlent $C$ sur ces données, puis annoncent la performance de leur modèle. Un seul la
# mesure sur des lignes qui n'ont influencé ni l'ajustement ni les réglages. Lequel ?
#
# ??? tip "Indice"
#     Une ligne influence le modèle dès qu'elle entre dans une moyenne, un coefficient ou un choix.
#
# ??? success "Solution"
#     Il faut découper d'abord, faire tous les choix par validation croisée sur le jeu d'apprentissage,
#     et garder le test pour la fin. Le meilleur score d'une recherche tend à être optimiste, puisqu'il a
#     été retenu parce qu'il était le meilleur.

# %% tags=["hide-code"]
exercises.choice(
    "protocole",
    right=[
        (
            "Il découpe, règle le pipeline par validation croisée et annonce le score du test.",
            "Le test n'intervient qu'une fois tous les choix faits.",
        )
    ],
    wrong=[
        (
            "Il standardise, découpe, règle par validation croisée et annonce le score du test.",
            "Il a standardisé avant de découper : les lignes de test sont entrées dans les moyennes et les écarts types.",
        ),
        (
            "Il découpe, ajuste un pipeline par valeur de C et annonce le meilleur score du test.",
            "Le test a servi à choisir $C$ : il n'est plus neuf pour le modèle retenu.",
        ),
        (
            "Il découpe, règle le pipeline par validation croisée et annonce `best_score_`.",
            "Ce score vient des plis qui ont servi à choisir $C$ : il tend à être optimiste.",
        ),
    ],
)

# %% [markdown]
# ## Quand le calcul ne converge pas
#
# Que se passe-t-il si l'on oublie de standardiser ? Vous rencontrerez tôt ou tard cet avertissement.

# %% tags=["warns"]
brut = LogisticRegression().fit(X_app, y_app)
print("Itérations :", brut.n_iter_[0])

# %% tags=["hide"]
assert brut.n_iter_[0] == brut.max_iter > 3 * chaine[-1].n_iter_[0]
assert LogisticRegression(max_iter=20_000).fit(X_app, y_app).n_iter_[0] > 1000

# %% [markdown]
# L'algorithme par défaut, `lbfgs`, approche le minimum pas à pas, à partir du gradient. Des colonnes
# d'échelles très différentes font de la perte une vallée longue et étroite, où il avance mal. Il s'est
# arrêté à sa limite de {{ brut.max_iter }} itérations : vous obtenez bien un modèle, mais ses
# coefficients ne sont pas ceux du minimum.
#
# Ne masquez pas cet avertissement. Standardisez d'abord : notre pipeline a convergé en
# {{ chaine[-1].n_iter_[0] }} itérations, alors qu'il en faut plus de mille sur les données brutes. Si cela ne
# suffit pas, augmentez `max_iter`. Et si vous aviez choisi un $C$ énorme, cherchez une séparation : elle ne
# déclenche pas toujours d'avertissement, mais se trahit par de très grands coefficients.

# %% tags=["hide"]
sans_frein = LogisticRegression(C=1e9, max_iter=1000).fit(Z_app, y_app)
assert np.abs(sans_frein.coef_).max() > 100
assert sans_frein.score(Z_app, y_app) == 1

# %% [markdown]
# ## À retenir
#
# - `LogisticRegression()` applique par défaut une pénalité L2, d'autant plus forte que $C$ est petit. Ses
#   coefficients ne sont pas ceux du maximum de vraisemblance, et le modèle dépend des unités.
# - Découpez d'abord, en stratifiant. Placez la standardisation dans un pipeline.
# - `predict_proba` donne les probabilités, dans l'ordre de `classes_` ; `predict` donne les décisions.
# - Vérifiez ce que désigne l'étiquette 1 avant de lire une précision ou un rappel.
# - L2 réduit les coefficients, L1 en annule certains. Choisissez $C$ par validation croisée, et gardez le
#   jeu de test pour la mesure finale.

"""Times one job in scikit-learn. Prints the median seconds and the objective.

Usage: peers.py JOB FILE K, or --export DATA_SET FILE, or --version
"""

import statistics
import sys
import time
from pathlib import Path

import numpy
import pandas
import sklearn
from scipy.sparse import csr_array
from sklearn import datasets
from sklearn.decomposition import PCA, FactorAnalysis
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

GROUPS = 4


def timed(fit):
    """Fits once to warm up, then up to five times within ten seconds."""
    model = fit()
    seconds = []
    while len(seconds) < 5 and sum(seconds) < 10:
        start = time.perf_counter()
        fit()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), model


def scan(rows):
    """The full-covariance mixture of least BIC, over 1 to 10 clusters."""
    fits = [
        GaussianMixture(g, n_init=4, random_state=1).fit(rows) for g in range(1, 11)
    ]
    return min(fits, key=lambda model: model.bic(rows))


def export(name, file):
    """Writes one of scikit-learn's own data sets, and its labels beside it."""
    rows, labels = getattr(datasets, "load_" + name)(return_X_y=True)
    pandas.DataFrame(rows).to_csv(file, index=False)
    numpy.savetxt(Path(file).with_suffix(".labels"), labels, fmt="%d")


def main(job, file, dimensions):
    if file.endswith(".svm"):
        rows = datasets.load_svmlight_file(file)[0]
    else:
        rows = pandas.read_csv(file).to_numpy()
    k = int(dimensions)
    if job == "process-fa":
        print(0, FactorAnalysis(k, rotation="varimax").fit(rows).loglike_[-1])
    elif job == "process-pca":
        print(0, PCA(k).fit(rows).explained_variance_.sum())
    elif job == "fa":
        seconds, model = timed(lambda: FactorAnalysis(k).fit(rows))
        print(seconds, model.loglike_[-1])
    elif job == "fa-converged":
        exact = FactorAnalysis(k, tol=1e-3, svd_method="lapack")
        seconds, model = timed(lambda: exact.fit(rows))
        print(seconds, model.loglike_[-1])
    elif job == "pca":
        if (rows == 0).mean() > 0.9:
            rows = csr_array(rows)
        seconds, model = timed(lambda: PCA(k).fit(rows))
        print(seconds, model.explained_variance_.sum())
    elif job == "score":
        model = FactorAnalysis(k, tol=1e-6, svd_method="lapack").fit(rows[:5000])
        seconds, scores = timed(lambda: model.transform(rows))
        print(seconds, (scores**2).sum())
    elif job == "mixture":
        seconds, model = timed(
            lambda: GaussianMixture(GROUPS, n_init=4, random_state=1).fit(rows)
        )
        print(seconds, -model.bic(rows))
    elif job == "mixture-search":
        beside = Path(file).with_suffix(".labels")
        in_turn = numpy.arange(len(rows)) % GROUPS
        labels = numpy.loadtxt(beside) if beside.exists() else in_turn
        seconds, model = timed(lambda: scan(rows))
        print(seconds, adjusted_rand_score(labels, model.predict(rows)))
    elif job == "classifier":
        seen, unseen = numpy.split(rows, 2)
        index = numpy.arange(len(seen))
        fit = QuadraticDiscriminantAnalysis().fit
        seconds, found = timed(lambda: fit(seen, index % GROUPS).predict_proba(unseen))
        print(seconds, numpy.log(found[index, index % GROUPS]).mean())
    else:
        sys.exit(f"There is no job {job}.")


if sys.argv[1] == "--version":
    print(f"scikit-learn {sklearn.__version__}, pandas {pandas.__version__}")
elif sys.argv[1] == "--export":
    export(*sys.argv[2:])
else:
    main(*sys.argv[1:])

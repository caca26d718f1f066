"""TrueFactor's stages for PySpark, which finds them by the name of their Java package."""

from pyspark import SparkContext
from pyspark.ml.util import JavaMLReadable, JavaMLWritable
from pyspark.ml.wrapper import JavaEstimator, JavaModel


class LatentModel(JavaModel, JavaMLReadable, JavaMLWritable):
    """A fitted model. It appends one vector column."""

    @classmethod
    def fromModelFile(cls, text):
        return cls(cls._new_java_obj(f"{__name__}.LatentModel.fromModelFile", text))

    def getModelFile(self):
        return self._java_obj.getModelFile()


class _Estimator(JavaEstimator, JavaMLReadable, JavaMLWritable):
    """Further keywords are the method's options, with _ for a hyphen."""

    def __init__(self, inputCols=None, weightCol=None, outputCol=None, **options):
        super().__init__()
        java = self._new_java_obj(f"{__name__}.{type(self).__name__}", self.uid)
        if inputCols:
            java.setInputCols(self._strings(inputCols))
        if weightCol:
            java.setWeightCol(weightCol)
        if outputCol:
            java.setOutputCol(outputCol)
        texts = [f"{name.replace('_', '-')}={text}" for name, text in options.items()]
        self._java_obj = java.setOptions(self._strings(texts))

    def _strings(self, texts):
        return self._new_java_array(texts, SparkContext._gateway.jvm.java.lang.String)

    def _create_model(self, java_model):
        return LatentModel(java_model)


class FactorAnalysis(_Estimator):
    """Exploratory factor analysis."""


class Pca(_Estimator):
    """Principal component analysis."""


class Ppca(_Estimator):
    """Probabilistic PCA."""

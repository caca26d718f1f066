# Times one job in R. Prints the median seconds and the objective.
# Usage: peers.R JOB FILE K, or peers.R versions PACKAGE...
arguments <- commandArgs(TRUE)
if (arguments[1] == "versions") {
  cat(paste("R", getRversion()), sapply(arguments[-1], function(p) paste(p, packageVersion(p))), sep = ", ")
  quit()
}
job <- arguments[1]
k <- as.integer(arguments[3])
read <- function(file) {
  if (job %in% c("ppca", "process-survey")) read.csv(file) else data.table::fread(file, data.table = FALSE, nThread = parallel::detectCores())
}
x <- read(arguments[2])

# Up to three runs within ten seconds. Packages are loaded before the clock starts.
timed <- function(package, fit, objective) {
  loadNamespace(package)
  seconds <- c()
  while (length(seconds) < 3 && sum(seconds) < 10) seconds <- c(seconds, system.time(model <- fit())[["elapsed"]])
  c(median(seconds), objective(model))
}
quietly <- function(value) {
  capture.output(result <- suppressWarnings(suppressMessages(value)))
  result
}
log_likelihood <- function(model, covariance) {
  n <- nrow(x)
  -n / 2 * (ncol(x) * (log(2 * pi) + 1) + model$criteria[["objective"]] + c(determinant(covariance * (n - 1) / n)$modulus))
}
count_factors <- function(x) quietly(psych::fa.parallel(x, fa = "pc", n.iter = 100, plot = FALSE))$ncomp

result <- switch(job,
  "process-fa" = {
    covariance <- cov.wt(x)
    c(0, log_likelihood(factanal(covmat = covariance, factors = k), covariance$cov))
  },
  "process-survey" = {
    k <- count_factors(x)
    quietly(psych::fa(x, k, fm = "ml"))
    c(0, k)
  },
  fa = {
    x <- as.matrix(x)
    timed("stats", function() factanal(x, k, rotation = "none"), function(model) log_likelihood(model, cov(x)))
  },
  pca = {
    x <- Matrix::Matrix(as.matrix(x), sparse = TRUE)
    timed("RSpectra", function() RSpectra::svds(x, k, nu = 0, opts = list(center = TRUE)), function(s) sum(s$d^2) / (nrow(x) - 1))
  },
  minres = timed("psych", function() quietly(psych::fa(x, k, fm = "minres", rotate = "oblimin")),
                 function(model) -sum(model$residual[lower.tri(model$residual)]^2)),
  fiml = timed("lavaan", function() quietly(lavaan::efa(x, nfactors = k, missing = "ml", rotation = "none", se = "none", output = "lavaan")),
               function(model) c(lavaan::fitMeasures(model, "logl"))),
  polychoric = timed("lavaan", function() quietly(lavaan::lavCor(x, ordered = names(x))), function(r) sum(r^2)),
  parallel = timed("psych", function() count_factors(x), identity),
  rotate = {
    unrotated <- unclass(factanal(x, k, rotation = "none")$loadings)
    timed("GPArotation", function() GPArotation::oblimin(unrotated, randomStarts = 31), function(r) -tail(r$Table[, 2], 1))
  },
  bootstrap = timed("psych", function() quietly(psych::fa(x, k, fm = "ml", n.iter = 200)), function(model) sqrt(sum(model$cis$sds^2))),
  ppca = {
    x <- as.matrix(x)
    truth <- as.matrix(read(sub("[.]csv$", "-truth.csv", arguments[2])))
    timed("pcaMethods", function() pcaMethods::pca(x, method = "ppca", nPcs = k, seed = 1),
          function(model) -sqrt(mean((pcaMethods::completeObs(model) - truth)[is.na(x)]^2)))
  },
  completion = {
    x <- as.matrix(x)
    truth <- as.matrix(read(sub("[.]csv$", "-truth.csv", arguments[2])))
    means <- matrix(colMeans(x, na.rm = TRUE), nrow(x), ncol(x), byrow = TRUE)
    loadNamespace("softImpute")
    sparse <- methods::as(x - means, "Incomplete")
    set.seed(1)
    timed("softImpute", function() quietly(softImpute::softImpute(sparse, rank.max = k, lambda = 0, type = "als")),
          function(model) -sqrt(mean((means + model$u %*% (model$d * t(model$v)) - truth)[is.na(x)]^2)))
  },
  stop("There is no job ", job)
)
cat(sprintf("%.17g", result), "\n")

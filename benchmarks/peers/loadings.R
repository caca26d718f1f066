# Makes tables of loadings with R's principal, fa and factanal, for AuditStudy to judge.
# Usage: Rscript loadings.R FOLDER [SEED]
suppressMessages({ library(psych); library(GPArotation); library(jsonlite) })
arguments <- commandArgs(trailingOnly = TRUE)
folder <- arguments[1]
dir.create(folder, showWarnings = FALSE, recursive = TRUE)
set.seed(if (length(arguments) > 1) as.integer(arguments[2]) else 1)

# Loadings of .4 to .85, small cross-loadings, unequal scales; some as five-point items, some with gaps.
population <- function() {
  k <- sample(1:5, 1)
  p <- k * sample(if (k == 1) 4:10 else 3:8, 1)
  loadings <- matrix(rnorm(p * k, 0, 0.05), p)
  loadings[cbind(1:p, rep_len(1:k, p))] <- runif(p, 0.4, 0.85) * sample(c(1, 1, 1, -1), p, TRUE)
  phi <- matrix(sample(c(0, 0.3, 0.5), 1), k, k); diag(phi) <- 1
  shared <- loadings %*% phi %*% t(loadings)
  diag(shared) <- pmax(1, diag(shared) + 0.1)
  ordinal <- runif(1) < 0.3; gaps <- runif(1) < 0.3; n <- sample(c(100, 200, 500, 1000), 1); units <- runif(p, 0.5, 3)
  draw <- function() {
    x <- matrix(rnorm(n * p), n) %*% chol(shared)
    x <- if (ordinal) matrix(findInterval(x, c(-1.3, -0.6, 0.1, 0.9)) + 1, n) else round(x %*% diag(units), 4)
    if (gaps) x[runif(n * p) < 0.02] <- NA
    `colnames<-`(x, paste0("v", 1:p))
  }
  list(data = draw(), k = k, other = draw(), ordinal = ordinal)
}
real <- function(data, k) list(data = as.matrix(data), k = k, ordinal = FALSE)
sets <- c(
  list(real(lavaan::HolzingerSwineford1939[7:15], 3), real(bfi[1:25], 5), real(bfi[1:10], 2), real(attitude, 2),
       real(mtcars, 2), real(state.x77, 2), real(swiss, 2), real(USJudgeRatings, 2)),
  replicate(52, population(), simplify = FALSE))

fit <- function(x, k, program) {
  unrotated <- switch(program,
    principal = principal(x, k, rotate = "none", scores = FALSE),
    minres = fa(x, k, rotate = "none", scores = "none"),
    pa = fa(x, k, fm = "pa", rotate = "none", scores = "none"),
    polychoric = fa(x, k, rotate = "none", cor = "poly", scores = "none"),
    factanal = factanal(na.omit(x), k, rotation = "none"))
  unclass(unrotated$loadings)
}
rotate <- function(loadings) {
  if (ncol(loadings) == 1) return(loadings)
  structure <- function(r) unclass(r$loadings) %*% r$Phi
  unclass(switch(sample(10, 1),
    loadings, varimax(loadings)$loadings, varimax(loadings)$loadings, promax(loadings)$loadings,
    Promax(loadings)$loadings, oblimin(loadings)$loadings, structure(oblimin(loadings)), geominQ(loadings)$loadings,
    bentlerT(loadings)$loadings, cfQ(loadings, kappa = 0.3)$loadings))
}
# As a paper prints it: rows and columns in any order, columns with any sign, two decimals.
printed <- function(loadings, condition) {
  k <- ncol(loadings)
  table <- round(loadings[sample(nrow(loadings)), sample(k), drop = FALSE] %*% diag(sample(c(-1, 1), k, TRUE), k), 2)
  if (condition == "Blank below .4") table[abs(table) < 0.4] <- NA
  else if (condition != "Every loading printed") table[abs(table) < 0.3] <- NA
  if (condition == "A fifth of the rows left out") table <- table[seq_len(ceiling(0.8 * nrow(table))), , drop = FALSE]
  table
}

for (s in seq_along(sets)) {
  set <- sets[[s]]
  n <- nrow(set$data)
  tables <- list()
  for (program in c("principal", "principal", "minres", "pa", "factanal", if (set$ordinal) "polychoric")) {
    add <- function(x, conditions) tryCatch({
      capture.output(loadings <- suppressMessages(suppressWarnings(fit(x, set$k, program))))
      for (condition in conditions) {
        table <- printed(suppressWarnings(rotate(loadings)), condition)
        tables[[length(tables) + 1]] <<- list(condition = condition, program = program,
          truth = if (program == "principal") "pca" else "common-factor", variables = I(rownames(table)), loadings = table)
      }
    }, error = function(e) message("R could not fit set ", s, " with ", program))
    add(set$data, c("Every loading printed", "Blank below .3", "Blank below .4", "A fifth of the rows left out"))
    add(set$data[sample(n, round(0.95 * n)), ], "From 95% of the respondents")
    if (!is.null(set$other)) add(set$other, "From another sample")
  }
  write_json(list(variables = colnames(set$data), rows = set$data, tables = tables),
             file.path(folder, sprintf("set%02d.json", s)), auto_unbox = TRUE, digits = NA, na = "null")
}
cat(R.version.string, "psych", format(packageVersion("psych")), "GPArotation", format(packageVersion("GPArotation")), "\n")

# Times one job with standard errors or tests, on the complete rows. Prints the median seconds and the objective.
# Usage: inference.R JOB FILE K, or inference.R versions PACKAGE
arguments <- commandArgs(TRUE)
has_efatools <- requireNamespace("EFAtools", quietly = TRUE)
if (arguments[1] == "versions") {
  cat(if (arguments[2] == "EFAtools" && !has_efatools) "EFAtools is absent: its seconds are estimated from lavaan's"
      else paste(arguments[2], packageVersion(arguments[2])))
  quit()
}
suppressMessages(library(lavaan))
job <- arguments[1]
x <- na.omit(read.csv(arguments[2]))
k <- as.integer(arguments[3])
survey <- basename(arguments[2]) == "bfi.csv"

# Up to five runs within ten seconds.
timed <- function(fit, objective = function(model) 0) {
  seconds <- c()
  while (length(seconds) < 5 && sum(seconds) < 10) seconds <- c(seconds, system.time(model <- suppressWarnings(fit()))[["elapsed"]])
  c(median(seconds), objective(model))
}
scales <- split(names(x), if (survey) (seq_along(x) - 1) %/% k else (seq_along(x) - 1) %% k)
model <- paste0("f", seq_along(scales), " =~ ", sapply(scales, paste, collapse = " + "), collapse = "\n")
confirm <- function(...) cfa(model, cbind(x, g = seq_len(nrow(x)) %% 3 == 0), std.lv = TRUE, ...)
chi_square <- function(fit) -tail(lavInspect(fit, "test"), 1)[[1]]$stat

# EFAtools is in neither Debian nor conda-forge. Where it is absent, a job of lavaan's is timed and scaled by the ratio
# that was once measured on one machine, between EFAtools 1.0 and lavaan 0.7.
explore <- function(ratio, stand_in, ...) {
  if (has_efatools) timed(function() suppressMessages(EFAtools::EFA(x, k, ...))) else timed(stand_in) * ratio
}
polychorics <- function() lavCor(x, ordered = names(x))
wlsmv <- function() efa(x, nfactors = k, ordered = TRUE)
dwls <- function(ratio, stand_in) explore(ratio, stand_in, method = "DWLS", cor_method = "poly", se = "sandwich", rotation = "geominQ")

result <- switch(job,
  "ordinal-minres" = explore(0.23 / 4.6, polychorics, method = "ULS", cor_method = "poly"),
  "ml-errors" = explore(0.048 / 2.9, wlsmv, method = "ML", se = "information", rotation = "geominQ"),
  "dwls-errors" = ,
  # The matrix of 60 items has 1,770 pairs, where the one that took 4.6 seconds has 4,950.
  "dwls-test" = if (survey) dwls(0.12 / 2.9, wlsmv) else dwls(1.25 / (4.6 * 1770 / 4950), polychorics),
  "cfa-ml" = timed(confirm, chi_square),
  "cfa-mlr" = timed(function() confirm(estimator = "MLR"), chi_square),
  "cfa-wlsmv" = timed(function() confirm(ordered = names(x)), chi_square),
  invariance = timed(function() lapply(list("", "loadings", c("loadings", "intercepts")), function(equal) confirm(group = "g", group.equal = equal)),
                     function(fits) chi_square(fits[[3]])),
  stop("There is no job ", job)
)
cat(sprintf("%.17g", result), "\n")

# Fills a table's gaps with pcaMethods. Tables are CSV with no header, and NaN for a gap.
# Usage: impute.R OUT IN METHOD K, or impute.R OUT to write the package's complete metabolite data.
arguments <- commandArgs(TRUE)
if (length(arguments) == 1) {
  data(metaboliteDataComplete, package = "pcaMethods")
  result <- metaboliteDataComplete
} else {
  x <- as.matrix(read.csv(arguments[2], header = FALSE, na.strings = "NaN"))
  model <- pcaMethods::pca(x, method = arguments[3], nPcs = as.integer(arguments[4]), seed = 1, verbose = FALSE)
  result <- pcaMethods::completeObs(model)
}
write.table(result, arguments[1], sep = ",", row.names = FALSE, col.names = FALSE)

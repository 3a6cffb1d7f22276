# Prints the median milliseconds of pcaPP's cor.fk over the 36 pairs of a contest file.
numbers <- scan(commandArgs(TRUE)[1], quiet = TRUE)
places <- apply(matrix(numbers[-1], nrow = numbers[1]), 2, order)
cat(median(replicate(5, 1000 * system.time(pcaPP::cor.fk(places))[["elapsed"]])), "\n")

// The part of fflate that writes archives. An import() of the library itself would bundle all of it.
export { zipSync } from "fflate";

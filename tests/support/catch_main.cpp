// Catch2 2 has no library to link: this file compiles its runner.
#if FOURINAROW_CATCH_VERSION < 3
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#endif

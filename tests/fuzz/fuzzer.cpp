#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("RATRUN_FUZZ");
    ratrun::fuzz(target != nullptr ? target : "text", {reinterpret_cast<const char*>(data), size});
    return 0;
}

#pragma once

#include "vision/scan.hpp"

namespace ratrun {

/// Solves a maze of any shape in pixels. Nothing if the scan shows no maze; where `insists`, any
/// drawing is one.
std::optional<Tracing> trace_maze(const Scan& scan, int factor, const PictureQuery& query,
                                  bool insists);

}  // namespace ratrun

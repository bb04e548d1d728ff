#pragma once

#include "flows/app.hpp"

namespace ratrun::web {

/// As site/model.ts describes it.
std::string model_json(App& app);

}  // namespace ratrun::web

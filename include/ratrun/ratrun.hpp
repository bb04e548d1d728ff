#pragma once

#include "ratrun/cells.hpp"
#include "ratrun/control.hpp"
#include "ratrun/costs.hpp"
#include "ratrun/distances.hpp"
#include "ratrun/error.hpp"
#include "ratrun/generate.hpp"
#include "ratrun/maze.hpp"
#include "ratrun/routes.hpp"
#include "ratrun/solve.hpp"
#include "ratrun/text.hpp"

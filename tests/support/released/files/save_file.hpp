#pragma once

#include "qt/save_file.hpp"

// Takes the place of vision/picture.cpp, which keeps the whole picture reader out of the first
// engine. Each task with a picture goes to the second.
#include "vision/picture.hpp"

namespace ratrun {

PictureMaze read_picture(const Pixels& /*pixels*/, const PictureQuery& /*query*/) {
    throw std::logic_error("a picture was sent to the wrong engine");
}

}  // namespace ratrun

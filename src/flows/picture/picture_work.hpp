#pragma once

#include "flows/element.hpp"
#include "open/open_maze.hpp"

namespace ratrun {

class App;

/// The picture that is being solved. It is kept among My things, with its corrections.
struct PictureWork {
    std::string digest;  ///< Of its file.
    std::string name;
    Bitmap image;
    PictureEdits edits{};
    std::vector<PictureEdits> earlier{};
};

/// Takes a decoded file in hand. One that was opened before has its corrections again.
void take_picture(App& app, const MazeSource& file, const Bitmap& image);
/// After each correction.
void keep_corrections(App& app);
/// Does `changed`, at once, later or both, if the work had to give way to what is stored.
void catch_up_picture(App& app, const Act& changed);

}  // namespace ratrun

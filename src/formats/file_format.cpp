#include "formats/file_format.hpp"

#include <algorithm>

#include "maze/say.hpp"
#include "maze/words.hpp"
#include "ratrun/text.hpp"

namespace ratrun {
namespace {

constexpr std::string_view text_extensions =
    " csv tsv json jsonl ndjson movingai digits symbols walls xml html htm yaml yml toml scen level ";
constexpr std::string_view other_extensions =
    " png apng jpg bmp gif webp tif tiff heic heif avif jxl ico pbm pgm ppm pnm xpm xbm tga psd"
    " svg svgz pdf ps eps ai dxf emf wmf npy npz mat h5 hdf5 pkl pickle parquet sqlite maz"
    " xls xlsx ods doc docx odt rtf ppt pptx epub zip gz bz2 xz zst tar 7z mp4 webm mov avi ";

bool is_among(std::string_view words, std::string_view word) {
    return !word.empty() && contains(words, " " + std::string(word) + " ");
}

std::string canonical(std::string_view name) {
    const std::string lowered = lower_case(name);
    return lowered == "map" ? "movingai" : lowered == "jpeg" ? "jpg" : lowered;
}

}  // namespace

std::vector<std::string> picture_format_names() {
    return {"png", "svg", "pdf", "jpg", "bmp"};
}

bool is_picture_format(std::string_view format) {
    return std::ranges::count(picture_format_names(), format) > 0;
}

std::vector<std::string> maze_format_names() {
    std::vector<std::string> names = text_format_names();
    names.insert(names.end(), {"json", "npy", "level", "graph"});
    for (const std::string& name : picture_format_names()) names.push_back(name);
    return names;
}

std::string format_to_write(std::string_view path, std::span<const std::string> offered,
                            std::string_view requested) {
    const auto is_offered = [&](const std::string& format) {
        return std::ranges::count(offered, format) > 0;
    };
    const std::string choices = listed({offered.begin(), offered.end()});
    std::string wanted = requested.empty() ? offered[0] : canonical(requested);
    if (!is_offered(wanted))
        fail("unknown format '{}'; choose from {}", excerpt(requested), choices);

    const std::string_view name = path.substr(path.rfind('/') + 1);
    const std::size_t dot = name.rfind('.');
    std::string extension = dot == std::string_view::npos ? "" : canonical(name.substr(dot + 1));
    const bool names_plain_text = extension == "txt" || extension == "text";
    const bool names_text = names_plain_text || is_among(text_extensions, extension);
    if (!names_text && !is_among(other_extensions, extension)) return wanted;
    if (requested.empty() && !names_plain_text && is_offered(extension)) return extension;
    const bool text_will_do = names_plain_text || (names_text && !requested.empty());
    if (wanted == extension ||
        (text_will_do && !is_picture_format(wanted) && !wanted.starts_with("np")))
        return wanted;
    if (!requested.empty() || offered.size() == 1)
        fail("this output is {}, and cannot go into a .{} file", wanted, name.substr(dot + 1));
    fail("unknown format '{}'; choose from {}", extension, choices);
}

}  // namespace ratrun

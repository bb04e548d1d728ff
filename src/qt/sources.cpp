#include "qt/sources.hpp"

#include <filesystem>

#include "formats/codes/code.hpp"
#include "open/file_kind.hpp"
#include "open/link.hpp"
#include "qt/disk.hpp"
#include "qt/folders.hpp"
#include "qt/graphics.hpp"
#include "qt/pictures.hpp"
#include "qt/svg_picture.hpp"
#include "text/language.hpp"

namespace ratrun {
namespace {

class ThemeFolders : public ThemeStore {
public:
    [[nodiscard]] std::vector<std::string> roots() const override {
        return {user_folder() + "/themes/", shipped_folder() + "/themes/"};
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        std::vector<std::string> names;
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
            names.push_back(entry.path().filename());
        std::ranges::sort(names);
        return names;
    }

    [[nodiscard]] std::string read(const std::string& path) const override {
        return read_file(path);
    }
    [[nodiscard]] std::string read_text(const std::string& path) const override {
        return decode_text(read_file(path));
    }
};

MazeSource source_of_file(std::string name, const std::function<std::string()>& read) {
    const auto load = [read]() -> MazeSource::Content {
        std::string bytes = read();
        const Encoding encoding = encoding_of(bytes);
        if (encoding == Encoding::picture) return bitmap_of(decode_picture(bytes));
        if (encoding == Encoding::svg) return bitmap_of(draw_svg(bytes));
        return encoding == Encoding::bytes ? std::move(bytes) : decode_text(std::move(bytes));
    };
    const auto data_url = [read] {
        return "data:;base64," + QByteArray::fromStdString(read()).toBase64().toStdString();
    };
    return {.name = std::move(name), .load = load, .data_url = data_url};
}

}  // namespace

MazeSource file_source(const std::string& path) {
    return source_of_file(path == "-" ? phrase("standard input") : path,
                          [path] { return read_input(path); });
}

MazeSource source_of_data_url(const std::string& name, const std::string& url) {
    const auto letters = QByteArray::fromStdString(url.substr(url.find(',') + 1));
    return source_of_file(name,
                          [letters] { return QByteArray::fromBase64(letters).toStdString(); });
}

MazeSource source_named(const std::string& name) {
    std::error_code ignored;
    return (looks_like_code(name) || Link::is_address(name)) &&
                   !std::filesystem::exists(name, ignored)
               ? MazeSource::of_code(name)
               : file_source(name);
}

const ThemeStore& theme_folders() {
    static const ThemeFolders folders;
    return folders;
}

Theme load_theme(const std::string& id) {
    return Theme::load(theme_folders(), qt_graphics(), id);
}

}  // namespace ratrun

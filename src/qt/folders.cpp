#include "qt/folders.hpp"

#include <QStandardPaths>
#include <filesystem>

namespace ratrun {

// Most commands have no QCoreApplication to ask.
std::string program_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string shipped_folder() {
    return std::filesystem::path(program_folder()).parent_path() / "share/ratrun";
}

std::string user_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
           "/ratrun";
}

}  // namespace ratrun

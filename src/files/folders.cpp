#include "files/folders.hpp"

#include <QFileInfo>
#include <QStandardPaths>

namespace ratrun {

// Most commands have no QCoreApplication to ask.
QString program_folder() {
    return QFileInfo("/proc/self/exe").canonicalPath();
}

QString shipped_folder() {
    return QFileInfo(program_folder()).path() + "/share/ratrun";
}

QString user_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ratrun";
}

}  // namespace ratrun

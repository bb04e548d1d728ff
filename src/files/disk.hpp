#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <iosfwd>

class QIODevice;

namespace ratrun {

/// A whole file, or standard input for "-". Throws Error past the size limit.
QByteArray read_file(const QString& path);

/// Decodes a text file into UTF-8.
std::string decode_text(QByteArray bytes);

/// Replaces the file only once all of it is written; a failure throws and leaves the old one.
void write_file(const QString& path, const std::function<void(QIODevice&)>& write);
void write_text_file(const QString& path, const std::function<void(std::ostream&)>& write);

}  // namespace ratrun

#pragma once

#include <vector>

#include "open/link.hpp"

namespace ratrun {

/// Lets a flow list its state once, both to write it into a link and to read it from one. A link
/// always holds each value, so that it outlives any change to the usual ones. Reading throws Error
/// for a value that is not allowed, and passes over names that it does not know.
class LinkOptions {
public:
    LinkOptions(Link& link, bool reads) : link_(link), reads_(reads) {}

    [[nodiscard]] bool reads() const { return reads_; }
    [[nodiscard]] bool is_empty() const { return link_.options.empty(); }
    /// Left out while it is empty.
    void keep(const char* name, std::string& value, std::size_t most_letters);
    void keep(const char* name, std::string& value, const std::vector<std::string>& allowed);
    void keep(const char* name, int& value, int least, int most);
    void keep(const char* name, bool& value);

private:
    /// The value to read, or null once there is nothing more to do.
    const std::string* exchange(const char* name, const std::string& present);
    [[noreturn]] void refuse(const char* name) const;

    Link& link_;
    bool reads_;
};

}  // namespace ratrun

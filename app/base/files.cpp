#include "base/files.h"

#include "base/translate.h"
#include "base/units.h"

#include <array>
#include <cerrno>
#include <fstream>

namespace spillway {

Result<std::string> readFile(const std::filesystem::path& path, size_t maxBytes) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> piece{};
    while (file && bytes.size() <= maxBytes) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<size_t>(file.gcount()));
    }
    if (bytes.size() > maxBytes) {
        return failure(translate("Files", "The file is larger than {0}.").with(formatSize(maxBytes)));
    }
    if (!file.eof()) {
        return failure(translate("Files", "Cannot read the file: {0}.").with(std::generic_category().message(errno)));
    }
    return bytes;
}

} // namespace spillway

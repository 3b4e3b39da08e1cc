#include "base/files.h"

#include "base/translate.h"
#include "base/units.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace spillway {

Result<std::string> readBytes(const std::filesystem::path& path, size_t maxBytes) {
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

std::string decodeText(std::string bytes) {
    const auto size = static_cast<int32_t>(std::min<size_t>(bytes.size(), INT32_MAX));
    int32_t markSize = 0;
    UErrorCode error = U_ZERO_ERROR;
    if (const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &markSize, &error)) {
        const icu::UnicodeString text(bytes.data() + markSize, size - markSize, encoding);
        bytes.clear();
        text.toUTF8String(bytes);
    }
    return bytes;
}

Result<std::string> readFile(const std::filesystem::path& path, size_t maxBytes) {
    return readBytes(path, maxBytes).map(decodeText);
}

} // namespace spillway

#include "http/body.h"

#include <algorithm>
#include <atomic>

namespace spillway::http {
namespace {
std::atomic<size_t> bodyBytesHeld = 0;
} // namespace

Body::~Body() {
    if (m_reserved > 0) {
        bodyBytesHeld -= m_reserved;
    }
}

bool Body::append(std::string_view piece, size_t expected) {
    const size_t needed = m_bytes.size() + piece.size();
    if (needed > m_reserved) {
        const size_t wanted =
            expected >= needed ? std::min(expected, std::max(4 * needed, 2 * mebibyte)) : needed + m_reserved;
        if (bodyBytesHeld + (wanted - m_reserved) > budget) {
            return false;
        }
        bodyBytesHeld += wanted - m_reserved;
        m_reserved = wanted;
        m_bytes.reserve(wanted);
    }
    m_bytes.append(piece);
    return true;
}

void Body::blank(std::string_view part) {
    std::fill_n(m_bytes.begin() + (part.data() - m_bytes.data()), part.size(), ' ');
}

} // namespace spillway::http

#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/timestamp.h"
#include "scenario/traces/trace_table.h"

namespace spillway::lab {
namespace {

/// Time, method, path and status.
using AccessLine = std::array<std::string_view, 4>;

/// Reads `… [time] "POST /path?query HTTP/1.1" 200 …`. A query may hold a key, so it is dropped.
std::optional<AccessLine> splitAccessLine(std::string_view line) {
    const size_t close = line.find("] \"");
    const size_t open = line.rfind('[', close);
    const size_t end = close == std::string_view::npos ? close : line.find("\" ", close + 3);
    if (open == std::string_view::npos || end == std::string_view::npos) {
        return std::nullopt;
    }
    const auto upTo = [](std::string_view text, std::string_view stops) {
        return text.substr(0, text.find_first_of(stops));
    };
    const std::string_view request = line.substr(close + 3, end - close - 3);
    const std::string_view method = upTo(request, " ");
    return AccessLine{line.substr(open + 1, close - open - 1), method,
                      upTo(trimmed(request.substr(method.size())), " ?"), upTo(line.substr(end + 2), " \r\n")};
}

class AccessLogTable final : public TraceTable {
public:
    explicit AccessLogTable(std::string_view text) : m_text(text) {
        sample = {.format = TraceFormat::AccessLog, .columns = {"time", "method", "path", "status"}};
        while (!text.empty() && sample.rows.size() < sampleRows) {
            if (const auto cells = splitAccessLine(takeLine(text))) {
                sample.rows.emplace_back(cells->begin(), cells->end());
            }
        }
    }

    Parsed<void> read(const RoleColumns& columns, const Take& take) override {
        std::string_view text = m_text;
        RoleCells cells;
        for (int line = 1; !text.empty(); ++line) {
            const std::string_view next = takeLine(text);
            if (trimmed(next).empty()) {
                continue;
            }
            const auto parts = splitAccessLine(next);
            if (!parts) {
                return rejected(line, translate("Trace file", "This is not a line of an access log."));
            }
            pickCells(columns, cells, [&](size_t column) { return parts->at(column); });
            if (const Result<> taken = take(cells); !taken) {
                return rejected(line, taken.error());
            }
        }
        return {};
    }

private:
    std::string_view m_text;
};

} // namespace

bool isAccessLog(std::string_view text) {
    const auto cells = text.starts_with('{') ? std::nullopt : splitAccessLine(takeLine(text));
    return cells && parseTimestamp(cells->front());
}

Parsed<std::unique_ptr<TraceTable>> openAccessLog(std::string_view text) {
    return std::make_unique<AccessLogTable>(text);
}

} // namespace spillway::lab

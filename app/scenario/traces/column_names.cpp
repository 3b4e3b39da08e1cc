#include "scenario/traces/column_names.h"

#include "base/strings.h"
#include "scenario/traces/trace_cells.h"

#include <numeric>
#include <ranges>

namespace spillway::lab {
namespace {

/// For each role its names, in ranks that a bar separates.
constexpr std::array<std::string_view, TraceColumn::RoleCount> roleNames{
    "arrival arrivaltime arrivedat starttime startedat starttimestamp requeststart requeststarttime requestedat "
    "receivedat starttimeunix startutc"
    "|timestamp ts time datetime createdat created timeiso8601 timelocal msec epoch unixtime timeunix eventtime "
    "timegenerated zeit zeitstempel zeitpunkt uhrzeit horodatage Время время"
    "|requesttime start at t offset seconds second minute elapsed date datum Дата дата",
    "date day datum Дата дата",
    "",
    "contexttokens requesttokens inputlength prompttokens inputtokens tokensprompt tokensinput tokensin "
    "inputtokencount "
    "prompttokencount numprompttokens numinputtokens numprefilltokens inputlen promptlen promptlength usageinput "
    "usagedetailsinput inputusage promptevalcount eingabetokens"
    "|nativetokensprompt intokens isl input prompt",
    "generatedtokens responsetokens outputlength completiontokens outputtokens tokenscompletion tokensoutput tokensout "
    "outputtokencount completiontokencount candidatestokencount numoutputtokens numgeneratedtokens numdecodetokens "
    "outputlen completionlength usageoutput usagedetailsoutput outputusage evalcount ausgabetokens"
    "|nativetokenscompletion outtokens osl output completion",
    "model|modelname modelgroup modelid modelpermaslug providedmodelname modell Модель",
    "status|statuscode responsecode httpstatus responsestatus|success",
    "latency|duration requestduration requesttime responsetime totaltime e2elatency totallatency"
    "|elapsedtime upstreamresponsetime",
    "ttft firsttoken timetofirsttoken firsttokenlatency|ttfb timetofirstbyte upstreamheadertime",
    "sampleweight",
    "cachehit",
    "body",
    "name series|metric label",
    "metricname metric",
    "lifecycleoperation",
};

std::vector<std::string> wordsOfName(std::string_view name) {
    std::string spaced;
    for (char before = ' '; const char letter : name) {
        if (before >= 'a' && before <= 'z' && letter != lowerAscii(letter)) {
            spaced += ' ';
        }
        spaced += lowerAscii(letter);
        before = letter;
    }
    const auto words = split(spaced, " _-()[]@$:,");
    return {words.begin(), words.end()};
}

} // namespace

ColumnName::ColumnName(std::string_view name) {
    const std::vector<std::string_view> parts = split(name.substr(0, 200), ".");
    depth = parts.size();
    for (const std::string_view part : parts | std::views::reverse) {
        const std::vector<std::string> own = wordsOfName(part);
        words.insert(words.begin(), own.begin(), own.end());
        if (words.empty()) {
            continue;
        }
        spellings.push_back(std::accumulate(words.begin(), words.end(), std::string()));
        if (words.size() > 1 && (timeUnitNamed(words.back()) || words.back() == "utc")) {
            unit = timeUnitNamed(words.back());
            spellings.push_back(std::accumulate(words.begin(), words.end() - 1, std::string()));
        }
    }
    if (!unit && !spellings.empty()) {
        const bool isOfNginx = isAmong(spellings.front(), "requesttime upstreamresponsetime upstreamheadertime");
        if (isOfNginx || isAmong(spellings.front(), "second seconds")) {
            unit = std::chrono::seconds(1);
        } else if (spellings.front() == "minute") {
            unit = std::chrono::minutes(1);
        }
    }
}

std::optional<size_t> ColumnName::rankAs(size_t role) const {
    size_t rank = 0;
    for (const std::string_view names : split(roleNames.at(role), "|")) {
        if (std::ranges::any_of(spellings, [&](const std::string& spelling) { return isAmong(spelling, names); })) {
            return rank;
        }
        ++rank;
    }
    return std::nullopt;
}

bool ColumnName::isKnown() const {
    return rankAs(TraceColumn::Time) || rankAs(TraceColumn::Input) || rankAs(TraceColumn::Output) ||
           rankAs(TraceColumn::Model) || rankAs(TraceColumn::Status) || rankAs(TraceColumn::Latency);
}

bool ColumnName::hasWord(std::string_view anyOf) const {
    return std::ranges::any_of(words, [&](const std::string& word) { return isAmong(word, anyOf); });
}

} // namespace spillway::lab

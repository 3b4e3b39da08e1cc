#pragma once

#include "base/time.h"
#include "storage/json_view.h"

#include <QDateTime>

namespace spillway::deployment {

/// Why a save was made on this machine, what was expected of it, and what came of it.
struct Story {
    enum class Verdict { Kept, Harmful, Reverted, Unrelated, Undecided };

    /// Of all requests. Nothing where it is not known.
    struct Figures {
        std::optional<double> success;
        std::optional<Duration> p99;

        bool operator==(const Figures&) const = default;
    };

    QString id;
    /// By this machine's clock.
    QDateTime at;
    QString reason;
    Figures forecast;
    bool foretellsHarm = false;
    Figures before;
    Figures since;
    /// Nothing if the save was not watched, or still is.
    std::optional<Verdict> verdict;
    /// Its watch has not ended, or the program that kept it has died.
    bool isWatched = false;
    /// Sentences on the verdict, in the language of who saved. They quote names from outside.
    QString finding;

    bool operator==(const Story&) const = default;
};

/// As in JSON and CSV: "kept", "harmful", "reverted", "unrelated" or "undecided".
const char* verdictName(Story::Verdict verdict);
/// Translated, such as "Taken back". Empty if the save was not watched.
QString describeVerdict(const Story& story);

/// Everything but the id and the time, as it is stored and as scripts get it.
Json toJson(const Story& story);
Story storyFromJson(const QString& id, const JsonView& stored);

} // namespace spillway::deployment

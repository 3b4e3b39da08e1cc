#pragma once

#include "base/result.h"
#include "policy/policy.h"

#include <QByteArray>
#include <QString>

namespace spillway::storage {

enum class OutputKind {
    Policy,
    /// Made from measurements, so the next one may replace it until someone edits it.
    GeneratedScenario,
    /// A user's own work, as a chain is.
    Scenario,
    Chain,
    HtmlReport,
    JsonReport,
    SeedsCsv,
    TimelineCsv,
    HistoryCsv,
};

/// A file that a user named for a result. Both programs write through it, so one rule says what may be replaced.
class Output {
public:
    /// Looks at what is there now. It fails for a name that cannot be written or does not suit the kind.
    /// `isSource` says that the result is made from this very file, so its values are meant to change.
    static Result<Output> inspect(const QString& path, OutputKind kind, bool isSource = false);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool exists() const { return !m_found.isEmpty(); }

    /// What writing would destroy, in a sentence. Empty for a new file, and for an unedited one of this kind.
    /// Write only if it is empty or the user has agreed.
    [[nodiscard]] const std::string& loss() const { return m_loss; }

    /// These fail if the file has changed since inspect(), and now holds something that would be lost.
    [[nodiscard]] Result<> write(std::string_view text) const;
    /// TOML for a .toml name, else JSON. In a TOML file that is already there, only the policy's values change.
    [[nodiscard]] Result<> write(const policy::Policy& policy) const;

private:
    Output(QString path, OutputKind kind) : m_path(std::move(path)), m_kind(kind) {}

    QString m_path;
    OutputKind m_kind;
    QByteArray m_found;
    std::string m_loss;
};

/// `text` with a comment that holds its checksum, for the kinds that are told from edited copies that way.
std::string sealed(std::string_view text, OutputKind kind);
/// Without that comment.
std::string unsealed(std::string_view text);

/// Also through links, and for files that are yet to be written.
bool isSameFile(const QString& one, const QString& other);

} // namespace spillway::storage

#include "storage/output.h"

#include "base/translate.h"
#include "policy/policy_file.h"
#include "storage/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace spillway::storage {
namespace {

constexpr std::string_view sealWords = "Written by Spillway, checksum ";
/// Of a larger file only this much is read, so it counts as edited.
constexpr qint64 maxInspectedBytes = 256 * mebibyte;

enum class Holds { Replaceable, Edits, OwnPolicy, OtherKind };

QString linkTarget(const QString& path) {
    constexpr int maxLinks = 40;
    std::error_code ignored;
    std::filesystem::path target = std::filesystem::absolute(toPath(path), ignored);
    // weakly_canonical() stops at a link whose target does not exist yet.
    for (int links = 0; links < maxLinks && std::filesystem::is_symlink(target, ignored); ++links) {
        target = target.parent_path() / std::filesystem::read_symlink(target, ignored);
    }
    return QString::fromStdU16String(std::filesystem::weakly_canonical(target, ignored).u16string());
}

/// A device or a pipe, such as /dev/stdout, holds nothing to lose and must not be replaced by a file.
bool isStream(const QString& path) {
    std::error_code ignored;
    return std::filesystem::is_character_file(toPath(path), ignored) || std::filesystem::is_fifo(toPath(path), ignored);
}

bool hasTomlName(const QString& path) {
    return path.endsWith(".toml", Qt::CaseInsensitive);
}

/// Git may have changed the line ends, which is nobody's edit.
std::string withoutReturns(std::string_view text) {
    std::string copy(text);
    std::erase(copy, '\r');
    return copy;
}

QByteArray checksumOf(std::string_view text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(withoutReturns(text)), QCryptographicHash::Sha256)
        .toHex();
}

/// JSON and CSV have no comments to hold a checksum, so that of a policy or a table is kept in the user's cache.
QString checksumFileOf(const QString& path) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/spillway/outputs/" +
           checksumOf(linkTarget(path).toStdString());
}

/// Nothing if no checksum is kept for it.
std::optional<bool> isAsWritten(const QString& path, std::string_view text) {
    QFile kept(checksumFileOf(path));
    return kept.open(QIODevice::ReadOnly) ? std::optional(kept.readLine() == checksumOf(text)) : std::nullopt;
}

void keepChecksum(const QString& path, std::string_view text) {
    const QString file = checksumFileOf(path);
    // Without it the next run only asks more than it needs to.
    std::ignore = makeDirectory(QFileInfo(file).path()).and_then([&] { return writeFile(file, checksumOf(text)); });
}

Holds judgeSealed(const std::string& text, OutputKind kind) {
    return sealed(unsealed(text), kind) == text ? Holds::Replaceable : Holds::Edits;
}

Holds judgeHtml(const std::string& text) {
    if (!text.starts_with("<!DOCTYPE html>\n")) {
        return Holds::OtherKind;
    }
    if (text.find(sealWords) != std::string::npos) {
        return judgeSealed(text, OutputKind::HtmlReport);
    }
    const bool isFromFirstRelease = text.find("<p class=\"muted\">Spillway 0.1.0") != std::string::npos;
    return isFromFirstRelease && text.ends_with("</section>\n</body></html>\n") ? Holds::Replaceable : Holds::OtherKind;
}

/// Without a checksum, an editor or a spreadsheet shows in the quoting and the rows' lengths.
Holds judgeCsv(const std::string& text, const QString& column) {
    static const QRegularExpression quoted("\"[^\"]*\"");
    const QString table = QString::fromStdString(text).remove(quoted);
    const QStringList header = table.section('\n', 0, 0).split(',');
    if (header.first() != "name" || !header.contains("release") || !header.contains(column)) {
        return Holds::OtherKind;
    }
    static const QRegularExpression bareText("[^a-z0-9_.,\n-]");
    const QStringList rows = table.split('\n', Qt::SkipEmptyParts);
    const auto isWhole = [&](const QString& row) { return row.count(',') + 1 == header.size(); };
    return !table.contains(bareText) && std::ranges::all_of(rows, isWhole) ? Holds::Replaceable : Holds::Edits;
}

Holds judgePolicy(const std::string& text, bool isSource, bool isUnedited) {
    const Parsed<policy::PolicyFile> file = policy::parsePolicyFile(text);
    if (!file) {
        return Holds::OtherKind;
    }
    const policy::Policy values = policy::Policy().with(file->patch);
    if (text == policy::toJson(values) || text == policy::toToml(values)) {
        return isSource || isUnedited ? Holds::Replaceable : Holds::Edits;
    }
    if (policy::withPolicy(text, values)) {
        return isSource ? Holds::Replaceable : Holds::OwnPolicy;
    }
    if (file->format != policy::PolicyFile::Format::Json) {
        return Holds::OtherKind;
    }
    // No key or value of a policy has a slash, so that is a comment.
    const bool isPlain = file->problems.empty() && file->notices.empty() && text.find('/') == std::string::npos;
    return isPlain && isSource ? Holds::Replaceable : Holds::Edits;
}

Holds judgeOutput(const std::string& text, OutputKind kind, bool isSource, std::optional<bool> asWritten) {
    const auto editsIf = [&](std::string_view sign) {
        return text.find(sign) != std::string::npos ? Holds::Edits : Holds::OtherKind;
    };
    switch (kind) {
    case OutputKind::Policy:
        return judgePolicy(text, isSource, asWritten.value_or(false));
    case OutputKind::GeneratedScenario:
    case OutputKind::Scenario:
        return judgeSealed(text, OutputKind::GeneratedScenario) == Holds::Replaceable ? Holds::Replaceable
                                                                                      : editsIf("traffic:");
    case OutputKind::Chain:
        return isSource && editsIf("routers") == Holds::Edits ? Holds::Replaceable : editsIf("routers");
    case OutputKind::HtmlReport:
        return judgeHtml(text);
    case OutputKind::JsonReport:
        return editsIf("\"runs\":");
    case OutputKind::SeedsCsv:
    case OutputKind::TimelineCsv:
        return std::max(judgeCsv(text, kind == OutputKind::SeedsCsv ? "seed" : "from_s"),
                        asWritten.value_or(true) ? Holds::Replaceable : Holds::Edits);
    case OutputKind::HistoryCsv:
        return editsIf("id,time,who,");
    }
    return Holds::OtherKind;
}

std::string describeLoss(Holds holds, const std::string& name) {
    switch (holds) {
    case Holds::Edits:
        return translate("Storage", "{0} may hold edits, which would be lost.").with(name);
    case Holds::OwnPolicy:
        return translate("Storage", "{0} has its own policy, whose values would change. The rest of the file stays.")
            .with(name);
    case Holds::OtherKind:
        return translate("Storage", "{0} is a file of another kind, and all of it would be lost.").with(name);
    case Holds::Replaceable:
        break;
    }
    return {};
}

Result<> checkOutputName(const QString& path, OutputKind kind) {
    const std::string name = path.toStdString();
    const QFileInfo target(linkTarget(path));
    if (kind != OutputKind::Policy && kind != OutputKind::Chain && hasTomlName(path)) {
        return failure(
            translate("Storage", "{0}: Only a policy or a chain can be written as TOML. Choose another ending.")
                .with(name));
    }
    if (path.isEmpty() || path.endsWith('/') || (target.exists() && !target.isFile())) {
        return failure(translate("Storage", "“{0}” is not the name of a file.").with(name));
    }
    const QFileInfo folder(target.path());
    if (!folder.isDir()) {
        return failure(translate("Storage", "{0}: There is no such folder.").with(name));
    }
    if (!folder.isWritable() || (target.exists() && !target.isWritable())) {
        return failure(translate("Storage", "{0}: The file or its folder is read-only.").with(name));
    }
    return {};
}

} // namespace

Result<Output> Output::inspect(const QString& path, OutputKind kind, bool isSource) {
    Output output(path, kind);
    if (isStream(path)) {
        return output;
    }
    if (const Result<> usable = checkOutputName(path, kind); !usable) {
        return failure(usable.error());
    }
    QFile file(linkTarget(path));
    if (file.exists() && !file.open(QIODevice::ReadOnly)) {
        return failure(
            translate("Storage", "Cannot write {0}: {1}.").with(path.toStdString(), file.errorString().toStdString()));
    }
    output.m_found = file.isOpen() ? file.read(std::min(file.size(), maxInspectedBytes)) : QByteArray();
    if (!output.m_found.trimmed().isEmpty()) {
        const std::string text = withoutReturns(output.m_found.toStdString());
        output.m_loss = describeLoss(judgeOutput(text, kind, isSource, isAsWritten(path, text)),
                                     QFileInfo(path).fileName().toStdString());
    }
    return output;
}

Result<> Output::write(std::string_view text) const {
    const QByteArray bytes = QByteArray::fromStdString(sealed(text, m_kind));
    if (isStream(m_path)) {
        QFile stream(m_path);
        if (stream.open(QIODevice::WriteOnly) && stream.write(bytes) == bytes.size() && stream.flush()) {
            return {};
        }
        return failure(translate("Storage", "Cannot write {0}: {1}.")
                           .with(m_path.toStdString(), stream.errorString().toStdString()));
    }
    return inspect(m_path, m_kind).and_then([&](const Output& now) -> Result<> {
        if (now.m_loss.empty() || now.m_found == m_found) {
            // A chain's headers may hold credentials. A file that is there keeps its permissions.
            const Readers readers =
                m_kind == OutputKind::Chain && !QFileInfo::exists(m_path) ? Readers::OwnerOnly : Readers::Anyone;
            return writeFile(QFileInfo(m_path).isSymLink() ? linkTarget(m_path) : m_path, bytes, readers).map([&] {
                keepChecksum(m_path, bytes.toStdString());
            });
        }
        return failure(
            translate("Storage", "{0} changed in the meantime, so it was left as it is.").with(m_path.toStdString()));
    });
}

Result<> Output::write(const policy::Policy& policy) const {
    const std::string found = m_found.toStdString();
    const Parsed<policy::PolicyFile> file = policy::parsePolicyFile(found);
    const policy::Policy old = file ? policy::Policy().with(file->patch) : policy::Policy();
    if (!file || !policy::withPolicy(found, old)) {
        return write(hasTomlName(m_path) ? policy::toToml(policy) : policy::toJson(policy));
    }
    const std::optional<std::string> updated = policy::withPolicy(found, policy);
    if (!updated) {
        return failure(translate("Storage", "The policy in {0} cannot be changed safely, so it was left as it is.")
                           .with(m_path.toStdString()));
    }
    return write(*updated);
}

std::string sealed(std::string_view text, OutputKind kind) {
    if (kind != OutputKind::GeneratedScenario && kind != OutputKind::HtmlReport) {
        return std::string(text);
    }
    constexpr qsizetype checksumDigits = 16;
    const std::string seal = std::string(sealWords) + checksumOf(text).left(checksumDigits).toStdString();
    // Nothing may stand before the doctype.
    return kind == OutputKind::HtmlReport ? std::string(text).insert(text.find('\n') + 1, "<!-- " + seal + " -->\n")
                                          : std::string(text).insert(0, "# " + seal + '\n');
}

std::string unsealed(std::string_view text) {
    const size_t seal = text.find(sealWords);
    if (seal == std::string_view::npos) {
        return std::string(text);
    }
    const size_t begin = text.rfind('\n', seal) + 1;
    return std::string(text).erase(begin, std::min(text.find('\n', seal), text.size()) + 1 - begin);
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code ignored;
    return !isStream(one) &&
           (linkTarget(one) == linkTarget(other) || std::filesystem::equivalent(toPath(one), toPath(other), ignored));
}

} // namespace spillway::storage

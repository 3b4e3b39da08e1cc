#pragma once

#include "base/json_fwd.h"

#include <QCoreApplication>
#include <QStringList>

#include <tl/expected.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace spillway::cli {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(spillway::cli::Tr)
};

enum class Exit {
    Done = 0,
    CheckFailed = 1, ///< An invalid policy, a conflict or a missed objective.
    BadInput = 2,    ///< Wrong usage or unreadable input.
    ServerFailed = 3,
};

/// A value, or the status to exit with. The user has been told why.
template <typename T = void>
using OrExit = tl::expected<T, Exit>;

/// A result, on standard output. Control characters are replaced, so outside text cannot drive the terminal.
void print(const QString& line);
/// With sorted keys.
void printJson(const Json& object);
/// Rows with aligned columns.
void printTable(const std::vector<QStringList>& rows);
/// The bytes of a file format, as they are.
void printVerbatim(std::string_view bytes);

/// Progress or a warning, on standard error.
void note(const QString& line);
void note(const std::string& line);

/// Says why the command stops, on standard error, and gives `status` back.
Exit stop(Exit status, const QString& reason);
Exit stop(Exit status, const std::string& reason);

/// True if standard input is a terminal.
bool isInteractive();

enum class Echo { On, Off };

/// A line of standard input; nothing at its end. Only a terminal is shown the prompt.
std::optional<QString> ask(const QString& prompt, Echo echo = Echo::On);

} // namespace spillway::cli

#include "cli/console.h"

#include "base/json.h"

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

#include <csignal>
#include <cstdio>
#include <iostream>

namespace spillway::cli {
namespace {

void writeTo(std::FILE* stream, std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    std::fflush(stream);
}

std::string terminalText(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != '\n') {
            letter = '?';
        }
    }
    return text.toStdString();
}

void setEcho(Echo echo) {
#ifdef Q_OS_WIN
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(input, &mode) != 0) {
        SetConsoleMode(input, echo == Echo::On ? mode | ENABLE_ECHO_INPUT : mode & ~DWORD{ENABLE_ECHO_INPUT});
    }
#else
    termios settings{};
    if (tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_lflag = echo == Echo::On ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t{ECHO};
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
#endif
}

void restoreEchoAndDie(int signal) {
    setEcho(Echo::On);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void print(const QString& line) {
    writeTo(stdout, terminalText(line + '\n'));
}

void printJson(const Json& object) {
    writeTo(stdout, jsonText(withSortedKeys(object), 4) + '\n');
}

void printTable(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        }
        print(line);
    }
}

void printVerbatim(std::string_view bytes) {
    writeTo(stdout, bytes);
}

void note(const QString& line) {
    writeTo(stderr, terminalText(line.endsWith('\n') ? line : line + '\n'));
}

void note(const std::string& line) {
    note(QString::fromStdString(line));
}

Exit stop(Exit status, const QString& reason) {
    note(reason);
    return status;
}

Exit stop(Exit status, const std::string& reason) {
    note(reason);
    return status;
}

bool isInteractive() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stdin)) != 0;
#else
    return isatty(STDIN_FILENO) != 0;
#endif
}

std::optional<QString> ask(const QString& prompt, Echo echo) {
    const bool hidden = echo == Echo::Off && isInteractive();
    const auto interrupt = hidden ? std::signal(SIGINT, restoreEchoAndDie) : SIG_DFL;
    if (hidden) {
        setEcho(Echo::Off);
    }
    if (isInteractive()) {
        writeTo(stderr, terminalText(prompt + ' '));
    }
    std::string line;
    const bool answered = static_cast<bool>(std::getline(std::cin, line));
    if (hidden) {
        setEcho(Echo::On);
        std::signal(SIGINT, interrupt);
        writeTo(stderr, "\n");
    }
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return answered ? std::optional(QString::fromStdString(line)) : std::nullopt;
}

} // namespace spillway::cli

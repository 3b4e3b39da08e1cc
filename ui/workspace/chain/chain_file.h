#pragma once

#include "storage/keeper.h"
#include "ui/workspace/watched_file.h"

namespace spillway::ui {

/// The text of a chain, the file that it belongs to, and a copy of unsaved edits that outlives a crash.
class ChainFile : public QObject {
    Q_OBJECT
public:
    explicit ChainFile(const QString& dataDirectory);

    /// Takes up what was open last time, with its edits.
    void restore();
    /// These two drop the edits without asking. A file that cannot be opened leaves everything as it was.
    void startNew();
    void open(const QString& path) { open(path, &ChainFile::failed); }

    void edit(const QString& text);
    /// Back to the file as it is on disk now.
    void discardEdits();

    /// Unless told to `overwrite`, it leaves its own file alone if another program has changed that.
    void save(const QString& path, bool overwrite = false);

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] const QString& savedText() const { return m_saved.text; }
    /// Empty for a chain that was never saved.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isEdited() const { return m_text != m_saved.text; }
    /// Whether edits outlive the program.
    [[nodiscard]] bool keepsEdits() const { return m_draft.isKeeping(); }
    /// The file has changed since the edits began.
    [[nodiscard]] bool hasConflict() const { return m_newer.has_value(); }
    /// Why the file can no longer be read, if so.
    [[nodiscard]] const QString& diskProblem() const { return m_diskProblem; }

Q_SIGNALS:
    /// text() is another one, and not through edit(). Of the same chain, unless `isAnotherChain`.
    void replaced(bool isAnotherChain);
    void stateChanged();
    void saved();
    void saveMetConflict();
    /// What was open last cannot be taken up, or edits cannot be kept.
    void notKept(const QString& title, const QString& detail);
    void failed(const QString& title, const QString& detail);

private:
    /// A file's text and how to spell it as it was. Line ends are plain, unless the file mixes them.
    struct Content {
        QString text;
        bool hasMark = false;
        bool hasCarriageReturns = false;

        static Result<Content> decode(const std::string& bytes);
        static Result<Content> read(const QString& path);
        [[nodiscard]] QByteArray encode() const;
    };

    void open(const QString& path, void (ChainFile::*report)(const QString&, const QString&));
    void adopt(const QString& path, const Content& saved, const QString& text);
    void followDisk(const Result<Content>& content);
    void announce();

    storage::DraftFile m_draft;
    QString m_path;
    QString m_text;
    Content m_saved;
    std::optional<Content> m_newer;
    QString m_diskProblem;
    WatchedFile m_watch;
    Background m_opening;
    Background m_saving;
};

} // namespace spillway::ui

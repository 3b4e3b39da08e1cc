#include "ui/workspace/chain/chain_file.h"

#include "base/files.h"
#include "base/json.h"
#include "base/units.h"
#include "storage/files.h"

#include <QDir>
#include <QStringDecoder>

namespace spillway::ui {
namespace {

constexpr size_t maxChainBytes = mebibyte;
constexpr int keptChainFormat = 1;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

} // namespace

Result<ChainFile::Content> ChainFile::Content::decode(const std::string& bytes) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const std::string utf8 = decodeText(bytes);
    QString text = decoder(QByteArrayView(utf8));
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return failure(tr("It is not UTF-8 text.").toStdString());
    }
    const bool hasCarriageReturns = text.contains('\n') && text.count("\r\n") == text.count('\n');
    return Content{hasCarriageReturns ? text.replace("\r\n", "\n") : text, utf8 != bytes, hasCarriageReturns};
}

Result<ChainFile::Content> ChainFile::Content::read(const QString& path) {
    return readBytes(storage::toPath(path), maxChainBytes).and_then(decode);
}

QByteArray ChainFile::Content::encode() const {
    return QByteArray(hasMark ? byteOrderMark.data() : "") +
           text.toUtf8().replace('\n', hasCarriageReturns ? "\r\n" : "\n");
}

ChainFile::ChainFile(const QString& dataDirectory)
    : m_draft(QDir(dataDirectory).filePath("chain-draft.json"), keptChainFormat,
              [this](const QString& title, const QString& detail) { Q_EMIT notKept(title, detail); }),
      m_watch(maxChainBytes,
              [this](const Result<std::string>& bytes) { followDisk(bytes.and_then(Content::decode)); }) {}

void ChainFile::restore() {
    m_draft.restore([this](const JsonView& kept) {
        startNew();
        if (const QString path = kept["path"].text(); kept["text"].exists()) {
            adopt(path, {kept["saved"].text(), kept["bom"].boolean(), kept["crlf"].boolean()}, kept["text"].text());
        } else if (!path.isEmpty()) {
            open(path, &ChainFile::notKept);
        }
    });
}

void ChainFile::startNew() {
    QFile file(":/templates/new-chain.yaml");
    const QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
    adopt({}, {text}, text);
}

void ChainFile::open(const QString& path, void (ChainFile::*report)(const QString&, const QString&)) {
    m_opening.run([path](const std::stop_token&) { return Content::read(path); },
                  [this, path, report](const Result<Content>& content) {
                      if (content) {
                          adopt(path, *content, content->text);
                      } else {
                          Q_EMIT(this->*report)(tr("%1 cannot be opened").arg(QFileInfo(path).fileName()),
                                                QString::fromStdString(content.error()));
                      }
                  });
}

void ChainFile::adopt(const QString& path, const Content& saved, const QString& text) {
    m_opening.cancel();
    m_saving.cancel();
    m_path = path;
    m_saved = saved;
    m_text = text;
    m_newer.reset();
    m_diskProblem.clear();
    m_watch.watch(path);
    Q_EMIT replaced(true);
    announce();
}

void ChainFile::edit(const QString& text) {
    if (text != m_text) {
        m_opening.cancel();
        m_text = text;
        announce();
    }
}

void ChainFile::discardEdits() {
    m_saved = std::exchange(m_newer, std::nullopt).value_or(m_saved);
    m_text = m_saved.text;
    Q_EMIT replaced(false);
    announce();
}

void ChainFile::followDisk(const Result<Content>& content) {
    m_diskProblem = content ? QString() : QString::fromStdString(content.error());
    m_newer.reset();
    if (content && (content->text == m_saved.text || content->text == m_text)) {
        m_saved = *content;
    } else if (content) {
        m_newer = *content;
        if (!isEdited()) {
            discardEdits();
        }
    }
    announce();
}

void ChainFile::save(const QString& path, bool overwrite) {
    if (m_saving.isRunning()) {
        return;
    }
    Content content = m_saved;
    content.text = m_text;
    if (static_cast<size_t>(content.encode().size()) > maxChainBytes) {
        Q_EMIT failed(tr("The chain was not saved"), tr("The editor's files have 1 MiB at most."));
        return;
    }
    // False stands for a conflict.
    const auto work = [path, content, mustMatch = path == m_path && !overwrite,
                       expected = m_saved.text](const std::stop_token&) -> Result<bool> {
        if (mustMatch && QFile::exists(path)) {
            const Result<Content> found = Content::read(path);
            if (!found || (found->text != expected && found->text != content.text)) {
                return false;
            }
        }
        return storage::writeFile(path, content.encode()).map([] { return true; });
    };
    m_watch.watch({});
    m_saving.run(work, [this, path, content](const Result<bool>& written) {
        if (!written) {
            Q_EMIT failed(tr("The chain was not saved"), QString::fromStdString(written.error()));
        } else if (!*written) {
            Q_EMIT saveMetConflict();
        } else {
            m_path = path;
            m_saved = content;
            Q_EMIT saved();
            followDisk(content);
        }
        m_watch.watch(m_path);
    });
}

QString ChainFile::name() const {
    return m_path.isEmpty() ? tr("New chain") : QFileInfo(m_path).fileName();
}

void ChainFile::announce() {
    m_draft.keep(isEdited(), [path = m_path, saved = m_saved, text = m_text] {
        Json kept{{"path", path}};
        if (text != saved.text) {
            kept.update(
                {{"saved", saved.text}, {"bom", saved.hasMark}, {"crlf", saved.hasCarriageReturns}, {"text", text}});
        }
        return kept;
    });
    Q_EMIT stateChanged();
}

} // namespace spillway::ui

#include "base/document_builder.h"
#include "base/strings.h"
#include "base/translate.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace spillway {
namespace {

/// yaml-cpp takes about a second for each megabyte, so YAML gets a lower limit than the other formats.
constexpr size_t maxYamlBytes = 2 * mebibyte;

void addYaml(const YAML::Node& node, DocumentBuilder& builder);

/// `<<: *defaults` brings the keys of other maps, where this map has none of that name.
void addYamlEntries(const YAML::Node& map, std::unordered_set<std::string>& taken, size_t mergeDepth,
                    DocumentBuilder& builder) {
    std::vector<YAML::Node> merged;
    for (const auto& entry : map) {
        const int line = entry.first.Mark().line + 1;
        if (!entry.first.IsScalar()) {
            throw DocumentBuilder::Refusal{line, translate("Document", "A key must be a plain name.")};
        }
        if (entry.first.Scalar() != "<<") {
            if (taken.insert(entry.first.Scalar()).second || mergeDepth == 0) {
                builder.key(entry.first.Scalar(), line);
                addYaml(entry.second, builder);
            }
        } else if (entry.second.IsSequence()) {
            std::copy(entry.second.begin(), entry.second.end(), std::back_inserter(merged));
        } else {
            merged.push_back(entry.second);
        }
    }
    for (const YAML::Node& other : merged) {
        if (!other.IsMap() || mergeDepth >= 3 || merged.size() > 8) {
            throw DocumentBuilder::Refusal{map.Mark().line + 1,
                                           translate("Document", "“<<” merges up to 8 maps, up to 3 levels deep.")};
        }
        addYamlEntries(other, taken, mergeDepth + 1, builder);
    }
}

/// With a no-break space after its colon, YAML takes a key and its value for one unquoted text.
bool isKeyRunIntoValue(const YAML::Node& node) {
    const std::string& text = node.Scalar();
    const size_t colon = text.find(":\u00A0");
    return colon != std::string::npos && node.Tag() == "?" &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == colon;
}

void addYaml(const YAML::Node& node, DocumentBuilder& builder) {
    const int line = node.Mark().line + 1;
    if (node.IsMap()) {
        std::unordered_set<std::string> taken;
        builder.open(Node::Type::Map, line);
        addYamlEntries(node, taken, 0, builder);
        builder.close();
    } else if (node.IsSequence()) {
        builder.open(Node::Type::List, line);
        for (const YAML::Node& item : node) {
            addYaml(item, builder);
        }
        builder.close();
    } else if (isKeyRunIntoValue(node)) {
        throw DocumentBuilder::Refusal{line, translate("Document", "A plain space must follow the key's colon.")};
    } else {
        builder.scalar(node.IsScalar() ? Node::Type::Plain : Node::Type::Null, node.Scalar(), line);
    }
}

/// Counts documents without building them. YAML::LoadAll() never returns on a stray comma, so it is asked first.
class YamlDocumentCounter final : public YAML::EventHandler {
public:
    void OnDocumentStart(const YAML::Mark& mark) override {
        if (++m_documents > 8) {
            throw YAML::ParserException(mark, "unexpected text after the document");
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& /*value*/) override {}
    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {}
    void OnMapEnd() override {}

private:
    int m_documents = 0;
};

std::vector<YAML::Node> loadYamlDocuments(const std::string& text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    YamlDocumentCounter counter;
    while (parser.HandleNextDocument(counter)) {
    }
    return YAML::LoadAll(text);
}

/// YAML counts a CR alone as a line break, and yaml-cpp does not.
std::string withLineFeeds(std::string_view text) {
    std::string copy(text);
    for (size_t at = copy.find('\r'); at != std::string::npos; at = copy.find('\r', at + 1)) {
        copy[at] = copy[at + 1] == '\n' ? '\r' : '\n';
    }
    return copy;
}

} // namespace

Parsed<Node> parseYaml(std::string_view text) {
    if (text.size() > maxYamlBytes) {
        return rejected(0, translate("Document", "The text is larger than {0}.").with(formatSize(maxYamlBytes)));
    }
    return DocumentBuilder::build(text, [&](DocumentBuilder& builder) {
        try {
            for (const YAML::Node& document : loadYamlDocuments(withLineFeeds(text))) {
                addYaml(document, builder);
            }
        } catch (const YAML::Exception& error) {
            if (const size_t tab = text.find("\n\t"); tab != std::string_view::npos) {
                throw DocumentBuilder::Refusal{
                    static_cast<int>(std::ranges::count(text.substr(0, tab), '\n')) + 2,
                    translate("Document", "YAML is indented with spaces, and this line has a tab.")};
            }
            // yaml-cpp's own nesting guard says "bad file".
            throw DocumentBuilder::Refusal{
                error.mark.line + 1,
                error.msg == YAML::ErrorMsg::BAD_FILE
                    ? translate("Document", "Values are nested more than {0} deep.").with(maxDocumentDepth)
                    : translate("Document", "This is not valid YAML: {0}.").with(printable(error.msg))};
        }
    });
}

} // namespace spillway

#pragma once

#include "http/body.h"

#include <memory>

namespace spillway::gateway {

/// What a gateway needs to know of a request's JSON body.
struct ModelField {
    enum class Verdict { Found, InvalidJson, Missing, GivenTwice };

    Verdict verdict = Verdict::Missing;
    std::string_view model;   ///< Unescaped. It lasts until the reader's next call.
    std::string_view written; ///< As it stands in the body, with its quotes.
    bool streams = false;
    size_t inputs = 1; ///< The texts in "input", if that is a batch.
};

/// Validates whole JSON bodies and finds their model.
class ModelFieldReader {
public:
    ModelFieldReader();
    ~ModelFieldReader();
    ModelFieldReader(const ModelFieldReader&) = delete;
    ModelFieldReader& operator=(const ModelFieldReader&) = delete;

    ModelField read(const http::Body& body);

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace spillway::gateway

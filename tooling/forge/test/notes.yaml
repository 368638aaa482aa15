# A small made-up API, for the tests and for docs/writing-a-provider.md.
openapi: 3.1.0
info: { title: Notes, version: "2026-01" }
servers:
  - url: https://api.notes.test/v1
security:
  - token: []
paths:
  /me:
    get:
      operationId: getMe
      responses:
        "200":
          description: The token's owner
          content:
            application/json:
              schema: { type: object, properties: { id: { type: string }, name: { type: string } } }
        "401": { description: The token is wrong }
  /notes:
    get:
      operationId: listNotes
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, maximum: 100 } }
      responses:
        "200": { $ref: "#/components/responses/Notes" }
    post:
      operationId: createNote
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: { type: string }
                pinned: { type: boolean }
                tasks: { type: array, items: { $ref: "#/components/schemas/Task" } }
      responses:
        "201": { $ref: "#/components/responses/Note" }
        "400": { description: The note is not valid }
  /notes/search:
    post:
      operationId: searchNotes
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { text: { type: string }, cursor: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Notes" }
  /notes/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getNote
      responses:
        "200": { $ref: "#/components/responses/Note" }
        "404": { description: There is no such note }
    delete:
      operationId: deleteNote
      responses:
        "204": { description: It is gone }
  /webhooks/{id}:
    get:
      operationId: getWebhook
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: A webhook
          content:
            application/json:
              schema: { type: object, properties: { id: { type: string }, signing_secret: { type: string } } }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  schemas:
    Note:
      type: object
      properties: { id: { type: string }, title: { type: string }, pinned: { type: boolean } }
    Task:
      type: object
      properties:
        done: { type: boolean }
        subtasks: { type: array, items: { $ref: "#/components/schemas/Task" } }
  responses:
    Note:
      description: A note
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Note" }
    Notes:
      description: A page of notes
      content:
        application/json:
          schema:
            type: object
            properties:
              items: { type: array, items: { $ref: "#/components/schemas/Note" } }
              next_cursor: { type: [string, "null"] }

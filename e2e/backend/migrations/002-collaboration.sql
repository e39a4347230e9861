CREATE TABLE channels (
  id INT AUTO_INCREMENT PRIMARY KEY,
  team_id INT NOT NULL,
  name VARCHAR(200) NOT NULL,
  UNIQUE (team_id, name)
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE messages (
  id INT AUTO_INCREMENT PRIMARY KEY,
  channel_id INT NOT NULL,
  author VARCHAR(200) NOT NULL,
  body TEXT NOT NULL,
  INDEX (channel_id)
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE tasks (
  id INT AUTO_INCREMENT PRIMARY KEY,
  team_id INT NOT NULL,
  creator_id INT,
  assignee_id INT,
  title VARCHAR(200) NOT NULL,
  status VARCHAR(20) NOT NULL,
  result TEXT,
  INDEX (team_id, status)
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE notices (
  id INT AUTO_INCREMENT PRIMARY KEY,
  user_id INT NOT NULL,
  text TEXT NOT NULL,
  link VARCHAR(200) NOT NULL,
  seen BOOLEAN NOT NULL,
  INDEX (user_id)
) DEFAULT CHARSET = utf8mb4;
